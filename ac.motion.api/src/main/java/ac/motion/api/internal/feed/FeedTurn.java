package ac.motion.api.internal.feed;

import ac.motion.api.entity.InputObserver;
import ac.motion.api.entity.Outcome;
import ac.motion.api.event.MotionEvent;
import java.util.function.Consumer;

/** How a feed takes its turn with the world that it reads. */
public interface FeedTurn {
    /** Fails unless the caller may read the world now. */
    void requireReadable();

    /** Fails unless the caller may do something that cannot be put off. */
    void requireIdle(String what);

    /** Runs work that calls the host. What the host asks of the world meanwhile takes effect afterwards. */
    <A> void withEventsDeferred(Consumer<A> work, A argument);

    Outcome apply(MotionEvent event);

    boolean isClosed();

    void addObserver(InputObserver observer);

    void removeObserver(InputObserver observer);
}
