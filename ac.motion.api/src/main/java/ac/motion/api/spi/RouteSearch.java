package ac.motion.api.spi;

import ac.motion.api.navigation.Route;
import ac.motion.api.state.Restorable;
import org.jspecify.annotations.Nullable;

/**
 * A search under way, which may take many ticks. It must come to an end, whether or not there is a way.
 *
 * @since 0.2.0
 */
public interface RouteSearch extends Restorable<RouteSearch> {
    /**
     * Searches on, until it has a route or has done the given work, and returns the work done. It may finish the step
     * that passes the limit. One unit is about a metre of trial walk indoors, counted whether it is walked or remembered.
     * How the work is divided among calls must not change the route.
     */
    int advance(int work);

    /** The answer, or null while the search goes on. */
    @Nullable
    Route route();
}
