package ac.motion.log;

import ac.motion.api.event.MotionEvent;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An event or a mark of the clock, and its time. */
public final class LogEntry {
    /** The latest time that a log may hold, in seconds: 30 days. */
    public static final double MAX_TIME = 30 * 24 * 3600;

    private final Kind kind;
    private final double time;
    private final @Nullable MotionEvent event;

    private LogEntry(Kind kind, double time, @Nullable MotionEvent event) {
        if (!(time >= 0 && time <= MAX_TIME)) {
            throw new IllegalArgumentException(
                    "the time is " + time + " s, but must be from 0 to 30 days, counted from the start of the log");
        }
        this.kind = kind;
        this.time = time + 0.0;
        this.event = event;
    }

    /** An event at a time in seconds, from 0 to {@link #MAX_TIME}. */
    public static LogEntry of(double time, MotionEvent event) {
        return new LogEntry(Kind.EVENT, time, Objects.requireNonNull(event, "event"));
    }

    /** A recorded world was advanced to this time. */
    public static LogEntry frame(double time) {
        return new LogEntry(Kind.FRAME, time, null);
    }

    /** No tick runs after this time. */
    public static LogEntry end(double time) {
        return new LogEntry(Kind.END, time, null);
    }

    /** What this entry is. */
    public Kind kind() {
        return kind;
    }

    /** Seconds since the start of the log. */
    public double time() {
        return time;
    }

    /** The event; throws {@link IllegalStateException} if this entry is of another kind. */
    public MotionEvent event() {
        if (event == null) {
            throw new IllegalStateException(this + " holds no event");
        }
        return event;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof LogEntry that
                && kind == that.kind
                && time == that.time
                && Objects.equals(event, that.event);
    }

    @Override
    public int hashCode() {
        return Objects.hash(kind, time, event);
    }

    @Override
    public String toString() {
        return (event == null ? kind : event) + " at " + time + " s";
    }

    /** The sorts of entry. More may be added. */
    public enum Kind {
        /** Something to apply to a world. */
        EVENT,
        /** The end of one recorded frame. */
        FRAME,
        /** The time of the last tick to run. */
        END
    }
}
