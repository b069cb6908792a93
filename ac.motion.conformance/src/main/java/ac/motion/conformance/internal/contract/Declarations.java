package ac.motion.conformance.internal.contract;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import ac.motion.api.spi.Provider;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.lang.reflect.Modifier;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Checks both declarations of a provider, whichever path the test itself runs on. */
public final class Declarations {
    private Declarations() {}

    public static void check(Class<?> provider) {
        boolean canBeMade = Modifier.isPublic(provider.getModifiers())
                && Stream.of(provider.getConstructors()).anyMatch(made -> made.getParameterCount() == 0);
        assertTrue(
                canBeMade,
                provider.getName() + " cannot be loaded as a service. Make it public, with a public constructor that"
                        + " takes no arguments.");
        List<String> spis = Proxies.interfacesOf(provider)
                .filter(type -> type.getPackageName().equals(Provider.class.getPackageName()))
                .filter(type -> Provider.class.isAssignableFrom(type) && type != Provider.class)
                .map(Class::getName)
                .toList();
        try {
            for (String spi : spis) {
                checkModulePath(provider, spi);
                checkClassPath(provider, spi);
            }
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException("The declarations of " + provider.getName() + " cannot be read.", e);
        }
    }

    private static void checkClassPath(Class<?> provider, String spi) throws IOException {
        for (URL list : Collections.list(provider.getClassLoader().getResources("META-INF/services/" + spi))) {
            try (InputStream in = list.openStream()) {
                if (new String(in.readAllBytes(), StandardCharsets.UTF_8)
                        .lines()
                        .anyMatch(line -> line.replaceFirst("#.*", "").strip().equals(provider.getName()))) {
                    return;
                }
            }
        }
        fail(provider.getName() + " is not found on the class path. Annotate it with @AutoService, or list it in"
                + " META-INF/services/" + spi + ".");
    }

    /** A jar with no descriptor is an automatic module, whose providers are those of the class path. */
    private static void checkModulePath(Class<?> provider, String spi) throws URISyntaxException {
        descriptorOf(provider)
                .ifPresent(module -> assertTrue(
                        module.provides().stream()
                                .anyMatch(provides -> provides.service().equals(spi)
                                        && provides.providers().contains(provider.getName())),
                        provider.getName() + " is not found on the module path. Add to module-info.java: provides "
                                + spi + " with " + provider.getCanonicalName() + ";"));
    }

    private static Optional<ModuleDescriptor> descriptorOf(Class<?> type) throws URISyntaxException {
        if (type.getModule().isNamed()) {
            return Optional.of(type.getModule().getDescriptor());
        }
        Path home =
                Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
        if (Files.isDirectory(home) && !Files.exists(home.resolve("module-info.class"))) {
            return Optional.empty();
        }
        return ModuleFinder.of(home).findAll().stream()
                .map(ModuleReference::descriptor)
                .findAny();
    }
}
