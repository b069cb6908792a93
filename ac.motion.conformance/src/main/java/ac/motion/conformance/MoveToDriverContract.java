package ac.motion.conformance;

import ac.motion.api.spi.MoveToDriver;
import ac.motion.conformance.internal.contract.SimulationChecks;
import ac.motion.conformance.internal.contract.Substitution;
import org.junit.jupiter.api.Test;

/** The contract of a {@link MoveToDriver}. */
public interface MoveToDriverContract extends SimulationContract<MoveToDriver> {
    /** Steerings with the same hash behave the same. */
    @Test
    default void hashesAllItsState() {
        Substitution.check(provider(), this::configure);
    }

    /** The host hears once of the end of each order, whether it was carried out or interrupted. */
    @Test
    default void finishesEachOrderOnce() {
        new SimulationChecks(provider(), this::configure).finishesEachOrderOnce();
    }
}
