package ac.motion.api.query;

import ac.motion.api.asset.Setup;
import ac.motion.api.space.CellId;
import ac.motion.api.space.PositionView;
import org.joml.Vector3fc;

/**
 * Questions about a world's geometry and bodies. A query changes nothing that a tick or the state hash sees, and
 * allocates nothing once its landblocks are loaded. Paths are in world axes, and may cross landblocks and portals.
 *
 * <p>A world's queries are for its owner thread. They throw {@link IllegalArgumentException} for an impossible cell, or
 * a number that is not finite or is beyond its limit. Methods may be added, with defaults.
 */
public interface Queries {
    /** The longest path, in metres. */
    float MAX_LENGTH = 2000;

    /** The largest radius of a swept sphere, in metres. */
    float MAX_RADIUS = 10;

    /** The queries of a world or a scene that knows no geometry, which is all that they ever answer. */
    static Queries none() {
        return NoQueries.INSTANCE;
    }

    /** Finds the first thing on a straight path. */
    default QueryAnswer ray(PositionView from, Vector3fc path, QueryFilter filter, QueryResult result) {
        return sweepSphere(from, path, 0, filter, result);
    }

    /**
     * Moves a sphere, centred on {@code from}, along a straight path until it first touches something. What it overlaps
     * from the start stops it only if it moves farther in.
     */
    QueryAnswer sweepSphere(PositionView from, Vector3fc path, float radius, QueryFilter filter, QueryResult result);

    /** Whether anything is between two points. A surface that the second lies on does not hide it. */
    QueryAnswer lineOfSight(PositionView from, PositionView to, QueryFilter filter);

    /**
     * Finds the first surface at or below a point, at most {@code depth} metres down. In water that is where a body
     * stands, under the surface. A point that is buried in the terrain has no ground below it.
     */
    QueryAnswer groundBelow(PositionView from, float depth, QueryFilter filter, QueryResult result);

    /**
     * The cell that holds a point, or {@link CellId#NOWHERE} if there is no geometry for it. An outdoor position may
     * turn out to be in a building or in another landblock. A dungeon is searched only if the position names one of
     * its cells.
     */
    int cellAt(PositionView point);

    /**
     * Tries to place a shape as a spawn would, at a position or with {@code slide} near it. It is {@link
     * QueryAnswer#CLEAR} if there is room, and the result's pose is then where the shape would come to stand.
     */
    QueryAnswer findRoom(
            Setup shape, float scale, PositionView at, boolean slide, QueryFilter filter, QueryResult result);
}
