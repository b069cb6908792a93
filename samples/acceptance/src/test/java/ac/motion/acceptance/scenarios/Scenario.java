package ac.motion.acceptance.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.log.EventLogReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** An event log, and the trace that the retail profile must give for it. */
record Scenario(String name, double rate) {
    private static final Path FOLDER = Fixtures.ROOT.resolve("scenarios");

    static List<Scenario> all() throws IOException {
        List<Scenario> all = Files.readAllLines(FOLDER.resolve("scenarios.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .map(row -> new Scenario(row[0], Double.parseDouble(row[2])))
                .toList();
        assertThat(all).hasSize(138);
        return all;
    }

    EventLogReader open() throws IOException {
        return EventLogReader.open(FOLDER.resolve(name + ".jsonl"));
    }

    List<String> expectedTrace() throws IOException {
        return Files.readAllLines(FOLDER.resolve(name + ".csv"));
    }

    @Override
    public String toString() {
        return name;
    }
}
