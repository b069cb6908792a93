package ac.motion.acceptance.animation;

import ac.motion.conformance.AllocationMeter;

/** Tells what work allocates every time from what it allocates once. */
public final class SteadyAllocation {
    private static final int MOST_ROUNDS = 8;

    private SteadyAllocation() {}

    /**
     * The fewest bytes that one of a few rounds of the work allocates. The first round warms up, and any round can be
     * charged a few hundred bytes when the JVM chooses to compile a method.
     */
    public static long of(Runnable round) {
        long least = Long.MAX_VALUE;
        for (int i = 0; i < MOST_ROUNDS && least > 0; i++) {
            least = Math.min(least, AllocationMeter.bytesAllocatedBy(round));
        }
        return least;
    }
}
