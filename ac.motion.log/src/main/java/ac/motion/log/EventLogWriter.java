package ac.motion.log;

import ac.motion.api.event.MotionEvent;
import ac.motion.log.internal.LineBuilder;
import ac.motion.log.internal.LineFormat;
import ac.motion.log.internal.SaveLine;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/**
 * Writes an event log that {@link EventLogReader} reads back bit for bit. Lines are ASCII, and leave defaults out. An
 * entry that could not be read back, being out of time order or too long, is an {@link IllegalArgumentException}.
 */
public final class EventLogWriter implements Closeable, Flushable {
    private final OutputStream out;
    private final LineBuilder line = new LineBuilder();
    private double latest;

    /** Starts a log with its version line. The stream is closed with the writer. */
    public EventLogWriter(OutputStream out) throws IOException {
        this.out = new BufferedOutputStream(out, 1 << 16);
        LineFormat.writeVersion(line);
        line.writeTo(this.out);
    }

    /** Starts a recording of a world with these settings. */
    public EventLogWriter(OutputStream out, RecordedSettings settings) throws IOException {
        this(out);
        settings.line().write(line);
        line.writeTo(this.out);
    }

    /** Adds an event at a time in seconds. */
    public void write(double time, MotionEvent event) throws IOException {
        write(LogEntry.of(time, event));
    }

    /** Adds an entry. */
    public void write(LogEntry entry) throws IOException {
        if (entry.time() < latest) {
            throw new IllegalArgumentException("the time goes back from " + latest + " to " + entry.time());
        }
        switch (entry.kind()) {
            case EVENT -> LineFormat.writeEvent(entry.time(), entry.event(), line);
            case FRAME -> LineFormat.writeFrame(entry.time(), line);
            case END -> LineFormat.writeEnd(entry.time(), line);
        }
        line.writeTo(out);
        latest = entry.time();
    }

    void writeSave(List<MotionEvent> events) throws IOException {
        new SaveLine(events.size()).write(line);
        line.writeTo(out);
        for (MotionEvent event : events) {
            write(0, event);
        }
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
