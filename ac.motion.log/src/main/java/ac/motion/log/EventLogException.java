package ac.motion.log;

import java.io.IOException;

/** A line of an event log cannot be used. The message is one line that names the log, the line and the cause. */
public final class EventLogException extends IOException {
    private static final long serialVersionUID = 1;

    /** The line's number. */
    private final long line;

    EventLogException(String log, long line, Exception cause) {
        super(log + ", line " + line + ": " + cause.getMessage(), cause);
        this.line = line;
    }

    /** The line's number, counted from 1. */
    public long line() {
        return line;
    }
}
