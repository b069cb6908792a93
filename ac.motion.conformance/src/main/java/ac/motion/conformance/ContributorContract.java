package ac.motion.conformance;

import ac.motion.api.WorldBuilder;
import ac.motion.api.spi.AdjustOffsetContributor;
import ac.motion.conformance.internal.contract.BlipCheck;
import ac.motion.conformance.internal.contract.Substitution;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * The contract of an {@link AdjustOffsetContributor}.
 *
 * <pre>{@code
 * class WindTest implements ContributorContract {
 *     public AdjustOffsetContributor provider() {
 *         return new Wind();
 *     }
 * }
 * }</pre>
 */
public interface ContributorContract extends SimulationContract<AdjustOffsetContributor>, CallOrderContract {
    @Override
    default List<AdjustOffsetContributor> contributors() {
        return List.of(provider());
    }

    @Override
    default void configure(WorldBuilder world) {}

    /** Adjusters with the same hash behave the same. */
    @Test
    default void hashesAllItsState() {
        Substitution.check(provider(), this::configure);
    }

    /**
     * It blips only to a position that the server has sent for that entity, and to each only once.
     *
     * @since 0.2.0
     */
    @Test
    default void blipsOnlyToServerPositions() {
        BlipCheck.check(provider(), this::configure);
    }
}
