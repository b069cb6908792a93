package ac.motion.api.query;

import ac.motion.api.asset.Setup;
import ac.motion.api.collision.Mover;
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

    /**
     * The longest trial flight, in seconds.
     *
     * @since 0.2.0
     */
    float MAX_FLIGHT_SECONDS = 30;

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

    /**
     * Tries a walk through the same sweep that moves bodies, with the walker's own shape, steps, state bits and
     * collision rules. The walker is set on the ground at {@code from}, and heads for {@code to} at every stride, sliding
     * along what it meets as a body under an order does. It stops once it is within {@code tolerance} metres of the
     * goal, measured level, or can get no nearer. It does not meet the entity that has its own id.
     *
     * @since 0.2.0
     */
    default WalkOutcome walk(
            Mover walker, PositionView from, PositionView to, float tolerance, QueryFilter filter, WalkResult result) {
        return NoQueries.nowhere(from, result);
    }

    /**
     * The same as {@link #walk}, except that the walker is {@linkplain WalkOutcome#BLOCKED blocked} by the first thing
     * that would turn it aside.
     *
     * @since 0.2.0
     */
    default WalkOutcome walkStraight(
            Mover walker, PositionView from, PositionView to, float tolerance, QueryFilter filter, WalkResult result) {
        return NoQueries.nowhere(from, result);
    }

    /**
     * Tries a jump or a fall in the same way. The body leaves {@code from} at a velocity in world axes, falls, and
     * glances off what it meets without bouncing. It has {@linkplain WalkOutcome#ARRIVED arrived} when it first lands on
     * walkable ground, and {@linkplain WalkOutcome#FELL fell} if it has not done so after {@code seconds}.
     *
     * @since 0.2.0
     */
    default WalkOutcome fly(
            Mover body, PositionView from, Vector3fc velocity, float seconds, QueryFilter filter, WalkResult result) {
        return NoQueries.nowhere(from, result);
    }
}
