package ac.motion.log;

import ac.motion.api.event.MotionEvent;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Logs to and from memory. Test texts use single quotes, which stand for double ones. */
final class Logs {
    static final Path FIXTURES = Path.of(System.getProperty("fixtures"));

    private Logs() {}

    static EventLogReader open(String text) throws IOException {
        return open(text.replace('\'', '"').getBytes(StandardCharsets.UTF_8));
    }

    static EventLogReader open(byte[] bytes) throws IOException {
        return EventLogReader.open(new ByteArrayInputStream(bytes), "test.jsonl");
    }

    static List<LogEntry> read(String text) throws IOException {
        return drain(open(text));
    }

    static List<LogEntry> read(byte[] bytes) throws IOException {
        return drain(open(bytes));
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

    /** The event of a line at time 0 for entity 1. */
    static <E extends MotionEvent> E event(Class<E> type, String fields) throws IOException {
        return type.cast(read("{'t':0,'id':1," + fields + "}").get(0).event());
    }

    static byte[] write(List<LogEntry> entries) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (EventLogWriter writer = new EventLogWriter(bytes)) {
            for (LogEntry entry : entries) {
                writer.write(entry);
            }
        }
        return bytes.toByteArray();
    }
}
