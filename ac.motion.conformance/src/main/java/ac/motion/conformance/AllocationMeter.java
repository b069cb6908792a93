package ac.motion.conformance;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** Counts the bytes that code puts on the heap. */
public final class AllocationMeter {
    private static final ThreadMXBean THREADS = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);

    private AllocationMeter() {}

    /**
     * Runs the work once, and returns the bytes that it allocated on this thread: exactly 0 if it made no object.
     * Loading a class and linking a lambda allocate too, so run the same work once beforehand.
     *
     * @throws IllegalStateException if this JVM does not count allocations
     */
    public static long bytesAllocatedBy(Runnable work) {
        if (!THREADS.isThreadAllocatedMemorySupported() || THREADS.getCurrentThreadAllocatedBytes() < 0) {
            throw new IllegalStateException("This JVM does not count the bytes that this thread allocates.");
        }
        long before = THREADS.getCurrentThreadAllocatedBytes();
        work.run();
        return THREADS.getCurrentThreadAllocatedBytes() - before;
    }
}
