package ac.motion.api.navigation;

import ac.motion.api.space.Position;
import ac.motion.api.state.StateHash;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The way that one body can walk to a place: straight legs from each waypoint to the next. It is immutable.
 *
 * @since 0.2.0
 */
public final class Route {
    private final Status status;
    private final List<Position> waypoints;
    private final int barrier;

    private Route(Status status, List<Position> waypoints, int barrier) {
        this.status = status;
        this.waypoints = List.copyOf(waypoints);
        this.barrier = barrier;
        if (waypoints.isEmpty()) {
            throw new IllegalArgumentException("a route needs at least its start");
        }
    }

    /** A route that reaches its goal. The first waypoint is the start. */
    public static Route found(List<Position> waypoints) {
        return new Route(Status.FOUND, waypoints, 0);
    }

    /**
     * A route that ends short of its goal. With no waypoint but the start, it is {@link Status#NO_WAY}.
     *
     * @param barrier the value of {@link #barrier()}
     */
    public static Route toNearest(List<Position> waypoints, int barrier) {
        return new Route(waypoints.size() > 1 ? Status.NEAREST : Status.NO_WAY, waypoints, barrier);
    }

    /** Whether it reaches its goal. */
    public Status status() {
        return status;
    }

    /** The start, each corner, and the end. Their headings mean nothing. */
    public List<Position> waypoints() {
        return waypoints;
    }

    /** The last waypoint. */
    public Position end() {
        return waypoints.get(waypoints.size() - 1);
    }

    /** The sum of the distances between its waypoints, in metres. */
    public float length() {
        float length = 0;
        for (int i = 1; i < waypoints.size(); i++) {
            length += waypoints.get(i - 1).distanceTo(waypoints.get(i));
        }
        return length;
    }

    /**
     * If it ends short of its goal, the id of the entity, such as a closed door, in front of which it ends. It is 0 if there is none, and then waiting will not help.
     */
    public int barrier() {
        return barrier;
    }

    /** Adds every value to a hash. */
    public void hash(StateHash hash) {
        hash.add(status).add(barrier);
        waypoints.forEach(hash::add);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Route that
                && status == that.status
                && barrier == that.barrier
                && waypoints.equals(that.waypoints);
    }

    @Override
    public int hashCode() {
        return Objects.hash(status, waypoints, barrier);
    }

    @Override
    public String toString() {
        return "Route " + status + " " + waypoints;
    }

    /** How far a route gets. */
    public enum Status {
        /** It ends within reach of the goal. */
        FOUND,
        /** No way to the goal was found. It ends at a {@linkplain Route#barrier() barrier}, or else at the nearest place that the body can get to. */
        NEAREST,
        /** No way to the goal was found, and the body can get no nearer than it is. */
        NO_WAY
    }
}
