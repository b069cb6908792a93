package ac.motion.conformance;

import ac.motion.api.spi.Provider;
import java.util.ServiceLoader;
import java.util.function.Predicate;

/** Our own providers, found as a host finds them. */
final class Ours {
    private Ours() {}

    static <P extends Provider> P provider(Class<P> kind, String module) {
        return provider(kind, provider -> provider.getClass().getName().startsWith("ac.motion." + module + "."));
    }

    static <P extends Provider> P provider(Class<P> kind, Predicate<P> test) {
        return ServiceLoader.load(kind).stream()
                .map(ServiceLoader.Provider::get)
                .filter(test)
                .findFirst()
                .orElseThrow();
    }
}
