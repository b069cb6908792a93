package ac.motion.log;

import ac.motion.log.internal.LineFormat;
import ac.motion.log.internal.LogLine;
import ac.motion.log.internal.SaveLine;
import ac.motion.log.internal.TextLines;
import ac.motion.log.internal.WorldLine;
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
    private boolean started;
    private @Nullable RecordedSettings settings;
    private @Nullable SaveLine save;
    private long events;
    private @Nullable LogEntry first;

    private EventLogReader(InputStream in, String name) throws IOException {
        this.in = in;
        this.name = name;
        try {
            lines = new TextLines(in);
        } catch (IOException e) {
            throw new EventLogException(name, 1, e);
        }
    }

    /** Opens a file, and reads as far as its first entry. */
    public static EventLogReader open(Path file) throws IOException {
        return open(Files.newInputStream(file), file.toString());
    }

    /** Opens a stream likewise. It is closed with the reader or if this fails. The name is for error messages. */
    public static EventLogReader open(InputStream in, String name) throws IOException {
        try {
            EventLogReader reader = new EventLogReader(in, name);
            reader.first = reader.read();
            reader.started = true;
            return reader;
        } catch (IOException e) {
            in.close();
            throw e;
        }
    }

    /** The settings of the recorded world, if this log is a recording. */
    public Optional<RecordedSettings> settings() {
        return Optional.ofNullable(settings);
    }

    @Override
    public @Nullable LogEntry next() throws IOException {
        LogEntry entry = first == null ? read() : first;
        first = null;
        return entry;
    }

    private @Nullable LogEntry read() throws IOException {
        try {
            while (true) {
                lineNumber++;
                String line = lines.next();
                if (line == null) {
                    requireWhole();
                    return null;
                }
                LogLine read = LineFormat.read(line).orElse(null);
                if (read instanceof LogLine.EventLine event) {
                    count(event);
                    return inOrder(LogEntry.of(event.time(), event.event()));
                } else if (read instanceof LogLine.FrameLine frame) {
                    return inOrder(LogEntry.frame(frame.time()));
                } else if (read instanceof LogLine.EndLine end) {
                    return inOrder(LogEntry.end(end.time()));
                } else if (read instanceof WorldLine world) {
                    takeSettings(world);
                } else if (read instanceof SaveLine counted) {
                    takeSave(counted);
                }
            }
        } catch (IllegalArgumentException | IOException e) {
            throw errorAtThisLine(e);
        }
    }

    EventLogException errorAtThisLine(Exception cause) {
        return new EventLogException(name, lineNumber, cause);
    }

    void requireSave() throws EventLogException {
        if (save == null) {
            throw errorAtThisLine(new IOException("this is no save, or it has been cut short: it has no save line"));
        }
    }

    private void takeSave(SaveLine line) {
        if (started || save != null) {
            throw new IllegalArgumentException("a log may have one save line, before its first event");
        }
        save = line;
    }

    private void count(LogLine.EventLine event) {
        events++;
        if (save != null && events > save.events()) {
            throw new IllegalArgumentException(
                    "the save line counts " + save.events() + " events, but this is one more");
        } else if (save != null && event.time() != 0) {
            throw new IllegalArgumentException("\"t\" is " + event.time() + ", but a save's events are all at 0");
        }
    }

    private void requireWhole() {
        if (save != null && events < save.events()) {
            throw new IllegalArgumentException(
                    "the save has been cut short, after " + events + " of its " + save.events() + " events");
        }
    }

    private void takeSettings(WorldLine line) {
        if (started || settings != null) {
            throw new IllegalArgumentException("a log may have one recording line, before its first event");
        }
        settings = new RecordedSettings(line);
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
