package ac.motion.conformance;

import ac.motion.api.spi.Animator;
import ac.motion.conformance.internal.contract.SimulationChecks;
import ac.motion.conformance.internal.contract.Substitution;
import org.junit.jupiter.api.Test;

/** The contract of an {@link Animator}. */
public interface AnimatorContract extends SimulationContract<Animator> {
    /** Playbacks with the same hash behave the same. */
    @Test
    default void hashesAllItsState() {
        Substitution.check(provider(), this::configure);
    }

    /** An action that is left to play finishes, once. Until it does, an order waits for it. */
    @Test
    default void finishesAnAction() {
        new SimulationChecks(provider(), this::configure).finishesAnAction();
    }

    /**
     * A playback that says that it is still does nothing that a body would miss by resting.
     *
     * @since 0.2.0
     */
    @Test
    default void isStillWhenItSaysSo() {
        Substitution.checkStillness(provider(), this::configure);
    }
}
