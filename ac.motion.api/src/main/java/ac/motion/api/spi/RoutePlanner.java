package ac.motion.api.spi;

import ac.motion.api.navigation.RouteRequest;

/**
 * One world's {@link RouteFinder}. Only the world's owner thread calls it.
 *
 * <p>It may remember what it learns, but snapshots and hashes do not cover that. So what it remembers must change neither
 * a route nor the work that a search says it has done.
 *
 * @since 0.2.0
 */
@FunctionalInterface
public interface RoutePlanner extends AutoCloseable {
    /**
     * Sets up a search, and leaves the work to {@link RouteSearch#advance}. The start has geometry. The world has set
     * both ends on the ground, where there is any. The request's walker may change later: copy what is needed of it.
     */
    RouteSearch search(RouteRequest request);

    /** Is called when the world closes. */
    @Override
    default void close() {}
}
