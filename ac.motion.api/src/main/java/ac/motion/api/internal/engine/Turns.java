package ac.motion.api.internal.engine;

import ac.motion.api.internal.check.OwnerThread;

/** Whose turn it is: an update, the listeners or the host. It refuses a call that would see a world half updated. */
public final class Turns {
    private final OwnerThread owner;
    private Phase phase = Phase.IDLE;
    private volatile boolean closed;
    private boolean querying;

    Turns(OwnerThread owner) {
        this.owner = owner;
    }

    /** Fails unless the caller may read the world now. */
    public void requireReadable() {
        owner.check();
        requireOpen();
        if (phase == Phase.UPDATING) {
            throw new IllegalStateException(
                    "The world was called from a plugin or a rule, in the middle of an update.");
        }
    }

    /** Fails unless the caller may do something that cannot be put off. */
    public void requireIdle(String what) {
        requireReadable();
        requireNoQuery();
        if (phase != Phase.IDLE) {
            throw new IllegalStateException(
                    "A listener may not call " + what + ". What it asks for with apply takes effect afterwards.");
        }
    }

    public void handTo(Thread thread) {
        owner.handTo(thread);
    }

    public void release() {
        owner.release();
    }

    public void claim() {
        requireOpen();
        owner.claim();
    }

    void requireNoQuery() {
        if (querying) {
            throw new IllegalStateException("A query's filter may not make a query, or change the world.");
        }
    }

    void requireOpen() {
        if (closed) {
            throw new IllegalStateException("The world is closed.");
        }
    }

    boolean isOwnerThread() {
        return owner.isCurrent();
    }

    boolean isClosed() {
        return closed;
    }

    void close() {
        requireIdle("close");
        closed = true;
    }

    void setQuerying(boolean querying) {
        this.querying = querying;
    }

    Phase phase() {
        return phase;
    }

    void enter(Phase next) {
        phase = next;
    }

    enum Phase {
        IDLE,
        UPDATING,
        NOTIFYING
    }
}
