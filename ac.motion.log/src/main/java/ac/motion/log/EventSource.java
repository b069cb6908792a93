package ac.motion.log;

import java.io.Closeable;
import java.io.IOException;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** Entries in time order, read once: an event log, a decoded capture, or a list. */
@FunctionalInterface
public interface EventSource extends Closeable {
    /** The next entry, or null if there are no more. */
    @Nullable
    LogEntry next() throws IOException;

    @Override
    default void close() throws IOException {}

    /** A source of these entries. */
    static EventSource of(Iterable<LogEntry> entries) {
        Iterator<LogEntry> rest = entries.iterator();
        return () -> rest.hasNext() ? rest.next() : null;
    }
}
