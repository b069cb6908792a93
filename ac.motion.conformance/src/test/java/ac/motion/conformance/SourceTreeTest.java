package ac.motion.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Reads the sources, so that it covers every module of the repository, the samples and those built after this one too. */
class SourceTreeTest {
    private static final Path MODULE = Path.of(System.getProperty("basedir"));
    private static final Pattern IMPORT = Pattern.compile("(?m)^import (?:static )?([a-z0-9.]+)\\.[A-Z]");

    @Test
    void noModuleHasACycleOfPackages() throws IOException {
        Cycles packages = importsUnder(MODULE.getParent(), "main");

        assertThat(packages.users()).contains("ac.motion.api", "ac.motion.log", "ac.motion.cli", "com.example.plugins");
        assertThat(packages.find()).isEmpty();
        assertThat(importsUnder(MODULE, "test").find())
                .anyMatch(cycle -> cycle.contains("ac.motion.conformance.planted.cycle.upper"));
    }

    private static Cycles importsUnder(Path folder, String sourceSet) throws IOException {
        String root = "/src/" + sourceSet + "/java/";
        List<Path> sources;
        try (Stream<Path> files = Files.walk(folder)) {
            sources = files.filter(file -> file.toUri().getPath().matches(".*" + root + ".+/\\w+\\.java"))
                    .toList();
        }
        Cycles packages = new Cycles();
        for (Path source : sources) {
            String path = source.toUri().getPath();
            String user = path.substring(path.lastIndexOf(root) + root.length(), path.lastIndexOf('/'))
                    .replace('/', '.');
            IMPORT.matcher(Files.readString(source)).results().forEach(used -> packages.add(user, used.group(1)));
        }
        return packages;
    }
}
