package ac.motion.acceptance.replay;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import ac.motion.log.EventSource;
import ac.motion.log.LogEntry;
import ac.motion.net.CaptureReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The inputs of these tests. */
final class Captures {
    static final Path FIXTURES = Path.of(System.getProperty("fixtures"));
    static final Path GAME_FILES = FIXTURES.resolve("dat");
    static final Path PLAZA = FIXTURES.resolve("wire/plaza.pcap");

    private Captures() {}

    /** A capture of real play. The test is skipped if it is not there. */
    static Path retail(String name) {
        Path file = Path.of(System.getProperty("captures"), "retail-" + name + ".pcap");
        assumeTrue(Files.exists(file), "needs " + file.getFileName());
        return file;
    }

    static List<LogEntry> entriesOf(Path capture) throws IOException {
        try (CaptureReader reader = CaptureReader.builder().open(capture)) {
            return drain(() -> reader.next() ? LogEntry.of(reader.time(), reader.event()) : null);
        }
    }

    static List<LogEntry> drain(EventSource source) throws IOException {
        try (source) {
            List<LogEntry> entries = new ArrayList<>();
            for (LogEntry entry = source.next(); entry != null; entry = source.next()) {
                entries.add(entry);
            }
            return entries;
        }
    }
}
