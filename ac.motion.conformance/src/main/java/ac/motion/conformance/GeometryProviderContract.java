package ac.motion.conformance;

import ac.motion.api.spi.GeometryProvider;
import ac.motion.conformance.internal.contract.GeometryChecks;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * The contract of a {@link GeometryProvider}. Geometry is immutable, its builders refuse numbers that are not finite,
 * and callers keep what they use, so there is no test of state or garbage.
 */
public interface GeometryProviderContract extends ProviderContract<GeometryProvider> {
    /** The ids of some setups that it has. */
    List<Integer> setupIds();

    /** The ids of some cells that it has, outdoors or indoors. This or {@link #setupIds()} may be empty. */
    List<Integer> cellIds();

    /** Each record has the id that was asked for, and any of a landblock's cells finds that landblock. */
    @Test
    default void givesWhatIsAskedFor() {
        new GeometryChecks(provider(), this::configure, setupIds(), cellIds()).givesWhatIsAskedFor();
    }

    /** An id gives equal data every time, in every world and on any thread. */
    @Test
    default void isDeterministic() {
        new GeometryChecks(provider(), this::configure, setupIds(), cellIds()).isDeterministic();
    }

    /** An id that it does not know gives null, so that the next provider is asked. */
    @Test
    default void leavesUnknownIdsToOthers() {
        new GeometryChecks(provider(), this::configure, setupIds(), cellIds()).leavesUnknownIds();
    }
}
