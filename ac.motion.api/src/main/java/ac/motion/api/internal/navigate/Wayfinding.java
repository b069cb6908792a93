package ac.motion.api.internal.navigate;

import ac.motion.api.navigation.Route;
import ac.motion.api.navigation.RouteRequest;
import ac.motion.api.space.Pose;
import ac.motion.api.space.PositionView;
import ac.motion.api.spi.SteeringContext;
import ac.motion.api.state.StateHash;
import org.jspecify.annotations.Nullable;

/** Keeps a body supplied with a course to a goal that may move, and knows whether it is getting anywhere. */
final class Wayfinding {
    /** A body has made progress when its way is this many metres shorter than ever. */
    private static final double PROGRESS = 0.5;

    /** A body that is this many metres from a route's start has left it. */
    private static final double STRAYED = 0.5;

    /** A goal up to this many metres away is first tried straight, which spares a close chase all searching. */
    private static final double SHORT_WALK = 12;

    /** A route that stops short of its goal must end this many metres inside the reach, since the body may not end on it. */
    private static final float WITHIN_REACH = 0.2f;

    /** A route is out of date once its goal has moved by this share of the way that is left. */
    private static final double GOAL_DRIFT = 0.5;

    /** The least such drift, in metres. A search that finds no way is dear, so it is not soon made again. */
    private static final double LEAST_DRIFT = 1;

    private static final double LEAST_DRIFT_WITHOUT_WAY = 4;

    final Plan plan = new Plan();
    private final Navigation navigation;
    private final Mission mission;
    private final Pose goal = new Pose();
    private @Nullable Course course;
    private boolean lost = true;
    private double metresLeft;
    private double leastLeft = Double.MAX_VALUE;
    private double lastProgress;

    Wayfinding(Navigation navigation, Mission mission) {
        this.navigation = navigation;
        this.mission = mission;
    }

    Wayfinding(Wayfinding other) {
        this(other.navigation, other.mission);
        plan.set(other.plan);
        goal.set(other.goal);
        course = other.course == null ? null : other.course.copy();
        lost = other.lost;
        metresLeft = other.metresLeft;
        leastLeft = other.leastLeft;
        lastProgress = other.lastProgress;
    }

    PositionView goal() {
        return goal;
    }

    /** Null until the first search is over. */
    @Nullable
    Course course() {
        return course;
    }

    double metresLeft() {
        return metresLeft;
    }

    double secondsWithoutProgress(double now) {
        return now - lastProgress;
    }

    /** Gives the body the benefit of the doubt, as when its goal has moved or it has slept. */
    void startAfresh(double now) {
        lastProgress = now;
        leastLeft = Double.MAX_VALUE;
    }

    /** Has the next turn ask for a new route. */
    void lose() {
        lost = true;
    }

    void moveGoal(SteeringContext body, PositionView place) {
        goal.set(place);
        startAfresh(body.now());
        aimAtGoal(body);
    }

    /** Asks for a route if the present one will no longer do, and takes up one that has come. */
    void keepPlanned(SteeringContext body) {
        if (!plan.isPending() && (lost || hasGoalDrifted() || plan.haveBarriersChanged(navigation, body.now()))) {
            ask(body);
        }
        Route route = plan.takeAnswer();
        if (route != null) {
            takeUp(body, route);
        }
    }

    /** Moves on along the course, and returns whether the body is at its end. */
    boolean moveOn(SteeringContext body, Course present, double stride) {
        boolean atEnd = present.moveOn(body.position(), stride);
        metresLeft = present.lengthFrom(body.position());
        if (metresLeft < leastLeft - PROGRESS) {
            lastProgress = body.now();
            leastLeft = metresLeft;
        }
        return atEnd;
    }

    void hash(StateHash hash) {
        plan.hash(hash);
        hash.add(goal).add(lost).add(metresLeft).add(leastLeft).add(lastProgress);
        if (course != null) {
            course.hash(hash);
        }
    }

    private boolean hasGoalDrifted() {
        double least = course == null || course.reachesGoal() ? LEAST_DRIFT : LEAST_DRIFT_WITHOUT_WAY;
        return plan.driftOf(goal) > Math.max(least, GOAL_DRIFT * metresLeft);
    }

    private void ask(SteeringContext body) {
        lost = false;
        RouteRequest request = RouteRequest.of(body.mover(), body.position(), goal);
        if (request.from().distanceTo(goal) <= SHORT_WALK && navigation.terrain.canReach(request)) {
            plan.goStraight(request);
        } else {
            plan.ask(request.withReach(mission.reach(body) - WITHIN_REACH).withTarget(mission.target()));
        }
    }

    /** The body has walked on during the search. If it cannot cut across to the first corner, it goes back. */
    private void takeUp(SteeringContext body, Route route) {
        PositionView at = body.position();
        int first = Math.min(1, route.waypoints().size() - 1);
        boolean strayed = first > 0
                && Levels.distance(at, route.waypoints().get(0)) > STRAYED
                && !navigation.terrain.canWalk(
                        body.mover(), at, route.waypoints().get(first));
        Course taken = new Course(route, at, strayed ? 0 : first);
        boolean hadWay = course != null && course.reachesGoal();
        course = taken;
        if (plan.driftOf(goal) > 0) {
            aimAtGoal(body);
        }
        // A much longer way is no setback: a door has shut or opened. A body that is stuck must still come to give up.
        double length = taken.lengthFrom(at);
        if (hadWay != taken.reachesGoal() || length > metresLeft + SHORT_WALK) {
            leastLeft = length;
        }
        metresLeft = length;
    }

    /** On the last leg a small move of the goal needs no new route. */
    private void aimAtGoal(SteeringContext body) {
        if (course != null && course.isOnLastLeg() && course.reachesGoal()) {
            course.redraw(body.position(), goal);
        }
    }
}
