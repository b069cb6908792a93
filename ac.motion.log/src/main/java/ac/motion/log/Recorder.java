package ac.motion.log;

import ac.motion.api.MotionWorld;
import ac.motion.api.entity.Counter;
import ac.motion.api.entity.InputObserver;
import ac.motion.api.event.MotionEvent;
import java.io.Closeable;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Writes a live world's settings, events and frame times as an event log, which {@link Replay#asRecorded()} plays to
 * the same {@link MotionWorld#stateHash()}. Use it on the world's owner thread.
 *
 * <p>It never disturbs the world. If a write fails, or the world is restored to a snapshot, the recording ends there,
 * and {@link #flush()} and {@link #close()} throw the reason.
 */
public final class Recorder implements Closeable, Flushable {
    private final EventLogWriter log;
    private @Nullable IOException failure;
    private boolean closed;

    private Recorder(EventLogWriter log) {
        this.log = log;
    }

    /** Starts to record a world that has had no input yet, as its input observer. The stream is closed with it. */
    public static Recorder start(MotionWorld world, OutputStream out) throws IOException {
        if (world.time() != 0 || world.counters().get(Counter.EVENTS) != 0) {
            throw new IllegalStateException("A recording must start before its world's first event and first frame.");
        }
        Recorder recorder = new Recorder(new EventLogWriter(out, RecordedSettings.of(world)));
        world.addInputObserver(recorder.new Observer());
        return recorder;
    }

    /** Writes out all that has been recorded, so that it would survive a crash. */
    @Override
    public void flush() throws IOException {
        log.flush();
        throwFailure();
    }

    /** Ends the recording. The world may go on, or may have been closed already. */
    @Override
    public void close() throws IOException {
        if (!closed) {
            closed = true;
            try (log) {
                throwFailure();
            }
        }
    }

    private void throwFailure() throws IOException {
        if (failure != null) {
            throw new IOException("the recording ended early: " + failure.getMessage(), failure);
        }
    }

    private void write(Supplier<LogEntry> entry) {
        if (closed || failure != null) {
            return;
        }
        try {
            log.write(entry.get());
        } catch (IOException | IllegalArgumentException e) {
            failure = new IOException(e.getMessage(), e);
        }
    }

    private final class Observer implements InputObserver {
        @Override
        public void applying(double time, MotionEvent event) {
            write(() -> LogEntry.of(time, event));
        }

        @Override
        public void advancing(double from, double to) {
            write(() -> LogEntry.frame(to));
        }

        @Override
        public void restored(double time) {
            if (failure == null) {
                failure = new IOException("the world went back to a snapshot of " + time + " s");
            }
        }
    }
}
