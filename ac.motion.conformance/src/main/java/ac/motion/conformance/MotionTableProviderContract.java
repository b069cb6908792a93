package ac.motion.conformance;

import ac.motion.api.spi.MotionTableProvider;
import ac.motion.conformance.internal.contract.TableChecks;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * The contract of a {@link MotionTableProvider}. A table is immutable, its builders refuse numbers that are not finite,
 * and a world keeps the tables that it uses, so there is no test of state or garbage.
 */
public interface MotionTableProviderContract extends ProviderContract<MotionTableProvider> {
    /** The ids of some tables that it has. It may be empty if the provider offers a stand-in. */
    List<Integer> tableIds();

    /** Each table has the id that was asked for, and a cycle to start in. */
    @Test
    default void givesTablesThatCanBePlayed() {
        new TableChecks(provider(), this::configure, tableIds()).canBePlayed();
    }

    /** An id gives equal data every time, in every world and on any thread. */
    @Test
    default void isDeterministic() {
        new TableChecks(provider(), this::configure, tableIds()).isDeterministic();
    }

    /** An id that it does not know gives null, so that the next provider is asked. */
    @Test
    default void leavesUnknownIdsToOthers() {
        new TableChecks(provider(), this::configure, tableIds()).leavesUnknownIds();
    }
}
