package ac.motion.api.spi;

import ac.motion.api.asset.GeometrySource;
import ac.motion.api.query.Queries;
import ac.motion.api.query.QueryFilter;
import ac.motion.api.space.PositionView;

/**
 * What a {@link RouteFinder} may know of its world, while it searches. Only the world implements this.
 *
 * @since 0.2.0
 */
public interface RouteContext {
    /** Trial walks, and the other questions. */
    Queries queries();

    /** The rooms and landblocks themselves. It never throws. */
    GeometrySource geometry();

    /**
     * The entities that a route must go round: solid ones that will not walk away, such as closed doors. The world steps
     * round creatures as it comes to them.
     */
    QueryFilter barriers();

    /**
     * A fingerprint of the barriers that may reach to within a level distance of a point, or 0 if there are none. What was
     * learnt of that circle holds for as long as its fingerprint stays the same.
     */
    long barriersNear(PositionView centre, float metres);
}
