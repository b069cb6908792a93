package ac.motion.acceptance.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ManualExamplesTest {
    private static final Path ROOT =
            Path.of(System.getProperty("fixtures")).getParent().getParent();

    @Test
    void everyJavaBlockOfTheManualCompiles() throws IOException {
        List<Example> examples = new ArrayList<>();
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            for (Path page : Stream.concat(Stream.of(ROOT.resolve("README.md")), docs.sorted())
                    .filter(file -> file.toString().endsWith(".md") && Files.exists(file))
                    .toList()) {
                examples.addAll(Example.in(ROOT.relativize(page).toString(), Files.readString(page)));
            }
        }

        assertThat(examples).isNotEmpty();
        assertThat(faultsOf(examples)).isEmpty();
    }

    @Test
    void aFaultyBlockIsReportedWithItsPageAndLine() throws IOException {
        String page = """
                <!-- given: MotionWorld world -->
                ```java
                world.advance(0.1);
                world.rewind();
                ```
                <!-- given: MotionWorld world -->
                ```java
                public double now() {
                    return world.time();
                }
                ```
                <!-- from: ac.motion.api/src/main/java/module-info.java -->
                ```java
                module ac.motion.api {
                    // ...
                    exports ac.motion.api.missing;
                ```
                ```java
                ac.motion.api.internal.body.Body body;
                ```
                """;

        assertThat(faultsOf(Example.in("page.md", page)))
                .map(fault -> fault.substring(0, fault.indexOf(": ")))
                .containsExactlyInAnyOrder("page.md:4", "page.md:14", "page.md:19");
    }

    private static List<String> faultsOf(List<Example> examples) throws IOException {
        List<String> faults = new ArrayList<>(new ExampleCompiler()
                .errorsIn(examples.stream().filter(e -> e.from().isEmpty()).toList()));
        for (Example example : examples) {
            String place = example.page() + ":" + example.line() + ": ";
            if (!example.from().isEmpty() && !example.isQuotedFrom(Files.readString(ROOT.resolve(example.from())))) {
                faults.add(place + "these lines are no longer in " + example.from());
            }
            if (example.code().contains(".internal.")) {
                faults.add(place + "users cannot reach an internal package");
            }
        }
        return faults;
    }
}
