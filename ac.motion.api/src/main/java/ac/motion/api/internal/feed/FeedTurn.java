package ac.motion.api.internal.feed;

import java.util.function.Consumer;

/** How a feed takes its turn with the world that it reads. */
public interface FeedTurn {
    /** Fails unless the caller may read the world now. */
    void requireReadable();

    /** Runs work that calls the host. What the host asks of the world meanwhile takes effect afterwards. */
    <A> void withEventsDeferred(Consumer<A> work, A argument);
}
