package ac.motion.log;

import ac.motion.log.internal.LineFormat;
import ac.motion.log.internal.TextLines;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads an event log as a stream, in constant memory. It takes UTF-8, UTF-16 and UTF-32, any line ending, blank lines
 * and names in any letter case. Anything else that is amiss, a misspelt field included, is an {@link
 * EventLogException}.
 */
public final class EventLogReader implements EventSource {
    private final InputStream in;
    private final String name;
    private final TextLines lines;
    private long lineNumber;
    private double latest;

    private EventLogReader(InputStream in, String name) throws IOException {
        this.in = in;
        this.name = name;
        lines = new TextLines(in);
    }

    /** Opens a file. */
    public static EventLogReader open(Path file) throws IOException {
        return open(Files.newInputStream(file), file.toString());
    }

    /** Reads a stream, which is closed with the reader or if this fails. The name is for error messages. */
    public static EventLogReader open(InputStream in, String name) throws IOException {
        try {
            return new EventLogReader(in, name);
        } catch (IOException e) {
            in.close();
            throw e;
        }
    }

    @Override
    public @Nullable LogEntry next() throws IOException {
        try {
            while (true) {
                lineNumber++;
                String line = lines.next();
                if (line == null) {
                    return null;
                }
                Optional<LogEntry> entry = LineFormat.read(line);
                if (entry.isPresent()) {
                    return inOrder(entry.get());
                }
            }
        } catch (IllegalArgumentException | IOException e) {
            throw new EventLogException(name, lineNumber, e);
        }
    }

    private LogEntry inOrder(LogEntry entry) {
        if (entry.time() < latest) {
            throw new IllegalArgumentException(
                    "\"t\" goes back from " + latest + " to " + entry.time() + ", but lines must be in time order");
        }
        latest = entry.time();
        return entry;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
