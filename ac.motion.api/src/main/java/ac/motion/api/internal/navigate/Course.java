package ac.motion.api.internal.navigate;

import ac.motion.api.navigation.Route;
import ac.motion.api.space.Angles;
import ac.motion.api.space.Pose;
import ac.motion.api.space.Position;
import ac.motion.api.space.PositionView;
import ac.motion.api.state.StateHash;
import java.util.ArrayList;
import java.util.List;

/** A route, how far along it a body is, and which way that body should head to stay on it. */
final class Course {
    /** The radius on which a body rounds a corner, in metres. That keeps it within the room that routes leave. */
    static final double TURNING_RADIUS = 0.3;

    /** A body that is abreast of a waypoint is there only if it is within this many metres, and a stride more. */
    private static final double ABREAST = 0.5;

    private static final double EARLIEST_TURN = 0.4;

    private final Route route;
    private final Pose legStart = new Pose();
    private final Pose legEnd = new Pose();

    /** The index of the waypoint that ends the present leg. */
    private int next;

    /** The length of the legs after the present one. */
    private double beyond;

    Course(Route route, PositionView from, int next) {
        this.route = route;
        legEnd.set(from);
        beginLeg(next);
    }

    Course copy() {
        Course copy = new Course(route, legStart, next);
        copy.legEnd.set(legEnd);
        return copy;
    }

    boolean reachesGoal() {
        return route.status() == Route.Status.FOUND;
    }

    int barrier() {
        return route.barrier();
    }

    boolean isOnLastLeg() {
        return next == route.waypoints().size() - 1;
    }

    /** The waypoint that the present leg was planned to end on. */
    Position waypoint() {
        return route.waypoints().get(next);
    }

    PositionView legEnd() {
        return legEnd;
    }

    /** Draws the present leg anew, between two places. */
    void redraw(PositionView from, PositionView to) {
        legStart.set(from);
        legEnd.set(to);
    }

    /** The metres left to walk. */
    double lengthFrom(PositionView at) {
        return at.distanceTo(legEnd) + beyond;
    }

    /** What is left of the route, for the host to read. */
    Route restFrom(PositionView at) {
        List<Position> rest = new ArrayList<>();
        rest.add(Position.copyOf(at));
        if (route.status() != Route.Status.NO_WAY) {
            rest.addAll(route.waypoints().subList(next, route.waypoints().size()));
        }
        return reachesGoal() ? Route.found(rest) : Route.toNearest(rest, route.barrier());
    }

    /** Goes on to the next leg where it is time to turn, and returns whether the end of the last has been reached. */
    boolean moveOn(PositionView at, double stride) {
        if (route.status() == Route.Status.NO_WAY) {
            return true;
        }
        while (!isOnLastLeg()) {
            double left = leftOfLeg(at);
            if (left > EARLIEST_TURN || !isAbreast(at, stride) || left > turningDistance()) {
                return false;
            }
            beginLeg(next + 1);
        }
        return leftOfLeg(at) <= stride / 2 && isAbreast(at, stride);
    }

    /** The heading to take, in degrees. It is the trial walk's, so a body that crosses a slope follows the curve that was proved. */
    float headingFrom(PositionView at) {
        return at.bearingTo(legEnd);
    }

    void hash(StateHash hash) {
        route.hash(hash);
        hash.add(next).add(legStart).add(legEnd);
    }

    private void beginLeg(int end) {
        List<Position> waypoints = route.waypoints();
        next = end;
        legStart.set(legEnd);
        legEnd.set(waypoints.get(end));
        beyond = 0;
        for (int i = end + 1; i < waypoints.size(); i++) {
            beyond += waypoints.get(i - 1).distanceTo(waypoints.get(i));
        }
    }

    private boolean isAbreast(PositionView at, double stride) {
        return Levels.distance(at, legEnd) <= ABREAST + stride;
    }

    /** The metres to the end of the leg, measured along it. They are negative beyond that end. */
    private double leftOfLeg(PositionView at) {
        double along = (legEnd.worldX() - at.worldX()) * (legEnd.worldX() - legStart.worldX())
                + (legEnd.worldY() - at.worldY()) * (legEnd.worldY() - legStart.worldY());
        return along / Math.max(Levels.distance(legStart, legEnd), Pose.EPSILON);
    }

    /** How far before the corner the arc that rounds it begins. */
    private double turningDistance() {
        float turn = Angles.turn(
                legStart.bearingTo(legEnd), legEnd.bearingTo(route.waypoints().get(next + 1)));
        return TURNING_RADIUS * Math.toRadians(Math.abs(turn)) / 2;
    }
}
