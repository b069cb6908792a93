package ac.motion.acceptance.support;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.conformance.AllocationMeter;
import java.lang.management.ManagementFactory;

/**
 * Counts exactly what warm work allocates. A test that uses it carries {@link #TAG}, and Maven runs those in a JVM
 * without the optimising compiler. That compiler charges the running thread for a class's string constants whenever it
 * takes up one of its methods, and its escape analysis hides garbage that other JVMs would make.
 */
public final class SteadyAllocation {
    public static final String TAG = "allocation";

    private static final String NO_OPTIMISER = "-XX:TieredStopAtLevel=1";
    private static final int ROUNDS = 3;

    private SteadyAllocation() {}

    /** Runs the work once to warm it up, and returns all the bytes that a few more rounds allocate. */
    public static long of(Runnable round) {
        round.run();
        return ofWarm(() -> {
            for (int i = 0; i < ROUNDS; i++) {
                round.run();
            }
        });
    }

    /** The bytes that the work allocates. The caller has warmed it up. */
    public static long ofWarm(Runnable work) {
        assertThat(ManagementFactory.getRuntimeMXBean().getInputArguments())
                .as("the options of a JVM that runs a test with the tag '%s'", TAG)
                .contains(NO_OPTIMISER);
        return AllocationMeter.bytesAllocatedBy(work);
    }
}
