package ac.motion.api.spi;

/**
 * Finds ways that bodies can really walk. The world does the walking. Only one serves.
 *
 * @since 0.2.0
 */
public interface RouteFinder extends Provider {
    /** The finder as one world uses it. It should learn nothing until it is asked for a route. */
    RoutePlanner open(WorldContext world, RouteContext surroundings);
}
