package ac.motion.conformance;

import ac.motion.api.spi.Provider;
import ac.motion.conformance.internal.contract.SimulationChecks;
import org.junit.jupiter.api.Test;

/**
 * What holds for every provider that takes part in a tick. Each test puts it through a workout in every built-in
 * profile: entities stand, run, turn, jump, stall, stick, follow orders and keys, cross a landblock's edge and are
 * teleported, on frames of uneven length. The workout brings a motion table and terrain of its own.
 */
public interface SimulationContract<P extends Provider> extends ProviderContract<P> {
    /** It throws nothing, and every number that it gives is finite. */
    @Test
    default void staysFinite() {
        new SimulationChecks(provider(), this::configure).staysFinite();
    }

    /** The same calls give the same bits, whatever other worlds do meanwhile. */
    @Test
    default void isDeterministic() {
        new SimulationChecks(provider(), this::configure).isDeterministic();
    }

    /** Once it has warmed up, a tick allocates nothing. */
    @Test
    default void makesNoGarbage() {
        new SimulationChecks(provider(), this::configure).makesNoGarbage(AllocationMeter::bytesAllocatedBy);
    }

    /** A world that goes back to a snapshot, however often, repeats itself exactly. */
    @Test
    default void isRestorable() {
        new SimulationChecks(provider(), this::configure).isRestorable();
    }
}
