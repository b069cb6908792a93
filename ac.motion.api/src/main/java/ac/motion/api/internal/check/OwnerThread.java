package ac.motion.api.internal.check;

import java.util.Objects;

/** The one thread that may use a world. */
public final class OwnerThread {
    private volatile Thread owner = Thread.currentThread();

    public boolean isCurrent() {
        return Thread.currentThread().equals(owner);
    }

    public void check() {
        if (!isCurrent()) {
            throw new IllegalStateException("This world belongs to the thread '" + owner.getName()
                    + "', and was called from '" + Thread.currentThread().getName()
                    + "'. Only submit and accept are safe on other threads.");
        }
    }

    public void handTo(Thread thread) {
        check();
        owner = Objects.requireNonNull(thread, "thread");
    }
}
