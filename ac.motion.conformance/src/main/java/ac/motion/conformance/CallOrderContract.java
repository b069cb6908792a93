package ac.motion.conformance;

import ac.motion.api.WorldBuilder;
import ac.motion.api.spi.AdjustOffsetContributor;
import ac.motion.conformance.internal.contract.CallOrder;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Watches the calls that a world really makes to some contributors. */
public interface CallOrderContract {
    /** New instances of the contributors, in any order. */
    List<AdjustOffsetContributor> contributors();

    /** Gives each world of these tests what the contributors need. */
    default void configure(WorldBuilder world) {}

    /**
     * Each is called once in a substep and once at its end, interpolators before stickers and stickers before leashes,
     * in whichever order they are handed to the builder.
     */
    @Test
    default void callsComeInStageOrder() {
        CallOrder.check(contributors(), this::configure);
    }
}
