package ac.motion.conformance;

import ac.motion.api.MotionWorld;
import ac.motion.api.spi.CollisionResolver;
import ac.motion.api.spi.RouteFinder;
import ac.motion.conformance.internal.contract.RouteChecks;
import org.junit.jupiter.api.Test;

/**
 * The contract of a {@link RouteFinder}. Its tests bring a place of their own: level ground with a round pen of posts, which
 * has one gap.
 *
 * @since 0.2.0
 */
public interface RouteFinderContract extends ProviderContract<RouteFinder> {
    /** What makes the trial walks. By default it is the one that is installed, such as {@code ac.motion.collision}. */
    default CollisionResolver collisionResolver() {
        return MotionWorld.builder().providers().stream()
                .filter(CollisionResolver.class::isInstance)
                .map(CollisionResolver.class::cast)
                .findFirst()
                .orElseThrow(() -> new AssertionError("Routes need a sweep. Give the tests ac.motion.collision."));
    }

    /** A route leads from the start to the goal, each of its legs can be walked, and it is straight where it can be. */
    @Test
    default void findsWaysThatCanBeWalked() {
        new RouteChecks(provider(), collisionResolver(), this::configure).findsWaysThatCanBeWalked();
    }

    /** There is no way into the pen while a gate stands in the gap, and there is one whenever none does. */
    @Test
    default void heedsBarriersAsTheyChange() {
        new RouteChecks(provider(), collisionResolver(), this::configure).heedsBarriersAsTheyChange();
    }

    /** A search takes the same steps to the same route whatever its planner has learnt before. */
    @Test
    default void isTheSameWhateverItRemembers() {
        new RouteChecks(provider(), collisionResolver(), this::configure).isTheSameWhateverItRemembers();
    }

    /** A search stops when its work is used up, and a copy goes on by itself to the same route. */
    @Test
    default void canBePausedAndCopied() {
        new RouteChecks(provider(), collisionResolver(), this::configure).canBePausedAndCopied();
    }
}
