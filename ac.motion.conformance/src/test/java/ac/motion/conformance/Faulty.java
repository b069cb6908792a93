package ac.motion.conformance;

import ac.motion.api.spi.Playback;
import ac.motion.api.spi.Steering;
import java.lang.reflect.Proxy;

/** Plants a fault in a sound provider, by changing one method of whatever it opens or creates. */
final class Faulty {
    private Faulty() {}

    interface Original {
        Object call() throws Throwable;
    }

    interface Fault {
        Object call(Object target, Object[] arguments, Original original) throws Throwable;
    }

    static <P> P of(Class<P> kind, P sound, String method, Fault fault) {
        return kind.cast(wrap(kind, sound, method, fault));
    }

    private static Object wrap(Class<?> kind, Object target, String faulty, Fault fault) {
        return Proxy.newProxyInstance(kind.getClassLoader(), new Class<?>[] {kind}, (proxy, method, arguments) -> {
            if (method.getName().equals("equals")) {
                return proxy == arguments[0];
            }
            Original original = () -> method.invoke(target, arguments);
            Object result = method.getName().equals(faulty) ? fault.call(target, arguments, original) : original.call();
            return switch (method.getName()) {
                case "open" -> wrap(method.getReturnType(), result, faulty, fault);
                case "create", "copy" ->
                    wrap(result instanceof Steering ? Steering.class : Playback.class, result, faulty, fault);
                default -> result;
            };
        });
    }
}
