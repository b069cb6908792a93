package ac.motion.acceptance.manual;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.acceptance.support.Fixtures;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FeatureTableTest {
    private static final Path REPOSITORY = Fixtures.ROOT.resolve("../..").normalize();

    @Test
    void everyTestThatTheTableNamesExists() throws IOException {
        List<Path> sources;
        try (Stream<Path> files = Files.walk(REPOSITORY)) {
            sources =
                    files.filter(file -> file.toString().endsWith("Test.java")).toList();
        }
        List<MatchResult> named = Pattern.compile("`(\\w+Test)\\.(\\w+)`")
                .matcher(read(REPOSITORY.resolve("docs/features.md")))
                .results()
                .toList();
        assertThat(named)
                .hasSizeGreaterThan(50)
                .allSatisfy(test -> assertThat(sources.stream().filter(file -> file.endsWith(test.group(1) + ".java")))
                        .as(test.group())
                        .anyMatch(file -> read(file).contains("void " + test.group(2) + "(")));
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
