package ac.motion.acceptance.modules;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.module.Configuration;
import java.lang.module.ModuleFinder;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** The API and some providers, loaded apart from this test's own class path, where all of them are present. */
enum Installation {
    MODULE_PATH {
        @Override
        ClassLoader load(List<Path> entries) {
            Configuration modules = ModuleLayer.boot()
                    .configuration()
                    .resolveAndBind(
                            ModuleFinder.of(entries.toArray(Path[]::new)), ModuleFinder.of(), Set.of("ac.motion.api"));
            return ModuleLayer.boot()
                    .defineModulesWithOneLoader(modules, ClassLoader.getPlatformClassLoader())
                    .findLoader("ac.motion.api");
        }
    },
    CLASS_PATH {
        @Override
        ClassLoader load(List<Path> entries) {
            return new URLClassLoader(
                    entries.stream().map(Installation::urlOf).toArray(URL[]::new),
                    ClassLoader.getPlatformClassLoader());
        }
    };

    private static final List<String> ALWAYS =
            List.of("ac.motion.api", "joml", "slf4j-api", "slf4j-simple", "jackson-core");

    abstract ClassLoader load(List<Path> entries);

    /** What a program sees that has only these provider modules. */
    @SuppressWarnings("unchecked") // The class is Observations, from another loader.
    Map<String, String> observe(Collection<String> modules) throws IOException, ReflectiveOperationException {
        List<Path> entries = Stream.concat(ALWAYS.stream(), modules.stream().map(name -> "ac.motion." + name))
                .map(Installation::find)
                .toList();
        URL tests = Observations.class.getProtectionDomain().getCodeSource().getLocation();
        ClassLoader usual = Thread.currentThread().getContextClassLoader();
        try (URLClassLoader program = new URLClassLoader(new URL[] {tests}, load(entries))) {
            Thread.currentThread().setContextClassLoader(program);
            Object observations = program.loadClass(Observations.class.getName())
                    .getConstructor()
                    .newInstance();
            return ((Function<List<String>, Map<String, String>>) observations).apply(List.of());
        } finally {
            Thread.currentThread().setContextClassLoader(usual);
        }
    }

    private static Path find(String artifact) {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> entry.contains(File.separator + artifact + File.separator))
                .map(Path::of)
                .findFirst()
                .orElseThrow();
    }

    private static URL urlOf(Path entry) {
        try {
            return entry.toUri().toURL();
        } catch (MalformedURLException e) {
            throw new UncheckedIOException(e);
        }
    }
}
