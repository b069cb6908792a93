package ac.motion.cli.io;

import ac.motion.log.EventLogException;
import ac.motion.log.EventLogReader;
import ac.motion.log.LogEntry;
import ac.motion.log.RecordedSettings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An event log as input. Its first entry is read at once, so that a foreign file fails before any output is made. */
final class LogEvents implements TimedEvents {
    /** Byte order marks and blanks in any Unicode encoding, then the start of JSON. */
    private static final Pattern LOOKS_LIKE_JSON =
            Pattern.compile("(?s)[\\s\\x00\\xEF\\xBB\\xBF\\xFE\\xFF]*+([{\\[].*)?");

    private final EventLogReader log;
    private final DoubleSupplier shareRead;
    private @Nullable LogEntry first;

    private LogEvents(EventLogReader log, LogEntry first, DoubleSupplier shareRead) {
        this.log = log;
        this.first = first;
        this.shareRead = shareRead;
    }

    /** The stream's first bytes serve to tell a foreign file from a log with a bad line. */
    static LogEvents open(InputStream in, byte[] firstBytes, String name, DoubleSupplier shareRead) throws IOException {
        String head = new String(firstBytes, StandardCharsets.ISO_8859_1);
        try {
            EventLogReader log = EventLogReader.open(in, name);
            LogEntry first = log.next();
            if (first == null) {
                throw new IOException(name + (head.isEmpty() ? ": the file is empty" : ": the file holds no events"));
            }
            return new LogEvents(log, first, shareRead);
        } catch (IOException e) {
            in.close();
            if (e instanceof EventLogException bad
                    && !LOOKS_LIKE_JSON.matcher(head).matches()) {
                throw new IOException(
                        name + ", line " + bad.line()
                                + ": this is neither a capture (pcap or pcapng) nor an event log (one JSON object a line)",
                        e);
            }
            throw e;
        }
    }

    @Override
    public @Nullable LogEntry next() throws IOException {
        LogEntry entry = first == null ? log.next() : first;
        first = null;
        return entry;
    }

    @Override
    public Optional<RecordedSettings> settings() {
        return log.settings();
    }

    @Override
    public double shareRead() {
        return shareRead.getAsDouble();
    }

    @Override
    public String contents() {
        return settings().isPresent() ? "a recording" : "an event log";
    }

    @Override
    public Map<String, Long> dropped() {
        return Map.of();
    }

    @Override
    public void close() throws IOException {
        log.close();
    }
}
