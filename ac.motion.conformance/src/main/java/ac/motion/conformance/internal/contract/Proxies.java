package ac.motion.conformance.internal.contract;

import ac.motion.api.spi.Provider;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Objects;
import java.util.stream.Stream;

/** Stands in for a plugin's objects, whose roles the world tells from the interfaces that they implement. */
final class Proxies {
    private Proxies() {}

    /** An object with the same SPI interfaces as the original. */
    static Object like(Object original, InvocationHandler handler) {
        Class<?>[] interfaces = interfacesOf(original.getClass())
                .filter(type -> type.getPackageName().equals(Provider.class.getPackageName()))
                .distinct()
                .toArray(Class<?>[]::new);
        return Proxy.newProxyInstance(
                Provider.class.getClassLoader(),
                interfaces,
                (proxy, method, arguments) -> method.getName().equals("equals")
                        ? proxy == arguments[0]
                        : handler.invoke(proxy, method, arguments));
    }

    static Object call(Object target, Method method, Object[] arguments) throws Throwable {
        try {
            return method.invoke(target, arguments);
        } catch (InvocationTargetException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }

    /** Every interface of a type, direct or not. */
    static Stream<Class<?>> interfacesOf(Class<?> type) {
        Stream<Class<?>> parents =
                Stream.concat(Stream.of(type.getInterfaces()), Stream.ofNullable(type.getSuperclass()));
        return Stream.concat(Stream.of(type.getInterfaces()), parents.flatMap(Proxies::interfacesOf));
    }
}
