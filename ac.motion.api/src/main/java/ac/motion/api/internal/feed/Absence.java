package ac.motion.api.internal.feed;

import org.jspecify.annotations.Nullable;

/**
 * A spell for which a client's entity is out of its sight.
 *
 * <p>The client keeps its own count, which differs from the server's by the delay on the wire. It may also have missed a
 * glimpse that ended one spell and began the next. If it dropped an entity that the server thinks it has, that would
 * stay invisible for good. So an entity whose return is a close call is sent its creation again, which changes nothing
 * for a client that still has it.
 */
final class Absence {
    /** How far a client's count may be from ours, in seconds. */
    private static final double DOUBT = 2;

    final OpenView view;
    final Subject subject;
    final double since;

    /** The earliest time from which the client may be counting. */
    private final double doubtedSince;

    private double ended = Double.POSITIVE_INFINITY;
    private boolean createdAgain;

    Absence(OpenView view, Subject subject, double now, @Nullable Absence before) {
        this.view = view;
        this.subject = subject;
        since = now;
        doubtedSince = before != null && !before.createdAgain && now - before.ended < DOUBT ? before.doubtedSince : now;
    }

    boolean isOver() {
        return ended != Double.POSITIVE_INFINITY;
    }

    /** Ends it, and returns whether a client that drops entities after so many seconds may have done so. */
    boolean end(double now, double memory) {
        ended = now;
        createdAgain = now - doubtedSince > memory - DOUBT;
        return createdAgain;
    }
}
