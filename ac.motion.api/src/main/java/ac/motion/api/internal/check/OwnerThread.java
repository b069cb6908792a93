package ac.motion.api.internal.check;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The one thread that may use a world, if any. A change of owner publishes all that the last one did. */
public final class OwnerThread {
    private volatile @Nullable Thread owner = Thread.currentThread();

    public boolean isCurrent() {
        return Thread.currentThread().equals(owner);
    }

    public void check() {
        Thread present = owner;
        if (present == null) {
            throw new IllegalStateException("This world has been released. Claim it before you use it.");
        } else if (!Thread.currentThread().equals(present)) {
            throw new IllegalStateException("This world belongs to the thread '" + present.getName()
                    + "', and was called from '" + Thread.currentThread().getName()
                    + "'. Only submit and accept are safe on other threads.");
        }
    }

    public void handTo(Thread thread) {
        check();
        owner = Objects.requireNonNull(thread, "thread");
    }

    public void release() {
        check();
        owner = null;
    }

    public synchronized void claim() {
        Thread present = owner;
        if (present != null && !Thread.currentThread().equals(present)) {
            throw new IllegalStateException("This world cannot be claimed, because the thread '" + present.getName()
                    + "' has not released it.");
        }
        owner = Thread.currentThread();
    }
}
