package ac.motion.conformance;

import ac.motion.api.spi.CollisionResolver;
import ac.motion.conformance.internal.contract.SimulationChecks;
import org.junit.jupiter.api.Test;

/** The contract of a {@link CollisionResolver}. */
public interface CollisionResolverContract extends SimulationContract<CollisionResolver> {
    /** Nothing sinks into level terrain, and whatever jumps lands on it. */
    @Test
    default void keepsBodiesOnTheGround() {
        new SimulationChecks(provider(), this::configure).keepsBodiesOnTheGround();
    }
}
