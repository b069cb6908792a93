package ac.motion.log;

import java.io.EOFException;
import java.io.IOException;
import java.util.Objects;
import java.util.zip.ZipException;

/** A line of an event log cannot be used. The message is one line that names the log, the line and the cause. */
public final class EventLogException extends IOException {
    private static final long serialVersionUID = 1;

    /** The line's number. */
    private final long line;

    EventLogException(String log, long line, Exception cause) {
        super(log + ", line " + line + ": " + inWords(cause), cause);
        this.line = line;
    }

    /** A stream that unpacks the log fails with no message, or with one that speaks of its own workings. */
    private static String inWords(Exception cause) {
        if (cause instanceof EOFException) {
            return "the file is cut short";
        }
        String message = Objects.requireNonNullElse(cause.getMessage(), "a read failed");
        return cause instanceof ZipException ? "the packed data is damaged (" + message + ")" : message;
    }

    /** The line's number, counted from 1. */
    public long line() {
        return line;
    }
}
