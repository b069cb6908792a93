package ac.motion.api.internal.navigate;

import ac.motion.api.command.MotionResult;
import ac.motion.api.command.MoveParameters;
import ac.motion.api.command.Movement;
import ac.motion.api.navigation.Route;
import ac.motion.api.navigation.RouteRequest;
import ac.motion.api.space.Pose;
import ac.motion.api.space.Position;
import ac.motion.api.space.PositionView;
import ac.motion.api.spi.Steering;
import ac.motion.api.spi.SteeringContext;
import ac.motion.api.spi.TargetReport;
import ac.motion.api.state.StateHash;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Carries out one order to navigate: it asks for routes and walks them. On arrival it hands the order to the body's plain
 * steering, which makes the last turn and sticks as it would after any walk.
 */
final class Navigator implements Steering {
    /** A body that has come no nearer for this many seconds gives up, whether it waits at a door or is hemmed in. */
    private static final double PATIENCE = 60;

    /** It has come nearer when its way is this many metres shorter than ever. */
    private static final double PROGRESS = 0.5;

    /** A goal within reach is not round a corner if the route to it is at most this many metres longer than the line. */
    private static final double DETOUR = 0.5;

    private static final float WATCH_RADIUS = 0.5f;

    private final Navigation navigation;
    private final Plan plan = new Plan();
    private final Helm helm = new Helm();
    private final Dodge dodge = new Dodge();
    private final Pose goal = new Pose();
    private final Pose lastPosition = new Pose();
    private final Steering plain;
    private @Nullable Mission mission;
    private @Nullable Course course;
    private boolean lost;
    private double metresLeft;
    private double leastLeft;
    private double lastProgress;

    /** What a feed was last given. It is kept only so that an unchanged leg is the same object. */
    private @Nullable Movement leg;

    private @Nullable Position legEnd;

    Navigator(Navigation navigation, Steering plain) {
        this.navigation = navigation;
        this.plain = plain;
    }

    /** The steering that carries out the body's other orders. */
    Steering plain() {
        return plain;
    }

    /** Whether it has the order, and has not handed it on. */
    boolean isNavigating() {
        return mission != null;
    }

    /** What is left of the route, or null while there is none. */
    @Nullable
    Route route(PositionView at) {
        return course == null ? null : course.restFrom(at);
    }

    /** The plain order that makes a client walk the present leg, or null if the body is standing. */
    @Nullable
    Movement leg() {
        if (mission == null || course == null || !helm.isUnderWay()) {
            return null;
        }
        boolean last = course.isOnLastLeg() && course.reachesGoal();
        Position end = last && mission.target() != 0 ? mission.start() : course.waypoint();
        if (leg == null || !end.equals(legEnd)) {
            leg = last ? mission.lastLeg(Position.copyOf(goal), helm.runs()) : mission.legTo(end, helm.runs());
            legEnd = end;
        }
        return leg;
    }

    @Override
    public void begin(SteeringContext body, Movement order, float targetRadius, float targetHeight) {
        boolean toEntity = order.kind() == Movement.Kind.MOVE_TO_ENTITY;
        mission = new Mission(
                order, toEntity ? targetRadius : 0, toEntity ? targetHeight : 0, Position.copyOf(body.position()));
        lost = true;
        metresLeft = 0;
        noteProgress(body.now(), Double.MAX_VALUE);
        helm.reset(order.parameters().speed());
        dodge.reset();
        dodge.mark(body);
        lastPosition.set(body.position());
        body.stopMotions();
        if (toEntity) {
            body.watch(order.target(), WATCH_RADIUS, 0);
        } else {
            goal.set(navigation.terrain.onGround(Objects.requireNonNull(order.destination()), body.mover()));
        }
        if (mission != null && body.onWalkable()) {
            ask(body, mission);
        }
    }

    @Override
    public void steer(SteeringContext body) {
        Mission present = mission;
        if (present == null) {
            plain.steer(body);
            return;
        }

        double stride = Levels.distance(lastPosition, body.position());
        lastPosition.set(body.position());
        if (!body.inContact()) {
            dodge.mark(body);
        } else if (present.start().distanceTo(body.position())
                > present.parameters().failDistance()) {
            end(body, MotionResult.WENT_TOO_FAR);
        } else if (plan.hasFailed()) {
            end(body, MotionResult.FAILED);
        } else if (body.now() - lastProgress > PATIENCE) {
            end(body, MotionResult.NO_WAY);
        } else {
            keepPlanned(body, present);
            if (course != null) {
                follow(body, present, course, stride);
            }
        }
    }

    @Override
    public void targetReported(SteeringContext body, TargetReport report) {
        if (mission == null) {
            plain.targetReported(body, report);
        } else if (mission.target() != 0 && report.target() == mission.target()) {
            if (!report.isPresent()) {
                end(body, MotionResult.TARGET_GONE);
                return;
            }
            goal.set(report.position());
            noteProgress(body.now(), Double.MAX_VALUE);
            if (course != null && course.isOnLastLeg() && course.reachesGoal()) {
                course.redraw(body.position(), goal);
            }
        }
    }

    @Override
    public void hitGround(SteeringContext body) {
        if (mission == null) {
            plain.hitGround(body);
        } else {
            helm.resume(body);
            lost = true;
        }
    }

    @Override
    public void cancel(SteeringContext body, MotionResult reason) {
        if (mission == null) {
            plain.cancel(body, reason);
        } else {
            end(body, reason);
        }
    }

    @Override
    public boolean isActive() {
        return mission != null || plain.isActive();
    }

    @Override
    public float distanceLeft() {
        return mission == null ? plain.distanceLeft() : (float) metresLeft;
    }

    /** As for a plain order, the first second without progress does not count. */
    @Override
    public double stalledSeconds(double now) {
        return mission == null ? plain.stalledSeconds(now) : Math.max(0, now - lastProgress - 1);
    }

    @Override
    public Navigator copy() {
        Navigator copy = navigation.navigator(plain.copy());
        copy.plan.set(plan);
        copy.helm.set(helm);
        copy.dodge.set(dodge);
        copy.goal.set(goal);
        copy.lastPosition.set(lastPosition);
        copy.mission = mission;
        copy.course = course == null ? null : course.copy();
        copy.lost = lost;
        copy.metresLeft = metresLeft;
        copy.noteProgress(lastProgress, leastLeft);
        return copy;
    }

    @Override
    public void hash(StateHash hash) {
        plain.hash(hash);
        if (mission != null) {
            mission.hash(hash);
            hash.add(goal)
                    .add(lastPosition)
                    .add(lost)
                    .add(metresLeft)
                    .add(leastLeft)
                    .add(lastProgress);
            plan.hash(hash);
            helm.hash(hash);
            dodge.hash(hash);
        }
        if (course != null) {
            course.hash(hash);
        }
    }

    Plan plan() {
        return plan;
    }

    /** Takes up a route that has come, and asks for another if the present one will no longer do. */
    private void keepPlanned(SteeringContext body, Mission present) {
        Route route = plan.takeAnswer();
        if (route != null) {
            takeUp(body, present, route);
        } else if (!plan.isPending() && (lost || plan.isOutOfDate(navigation, goal, metresLeft, body.now()))) {
            ask(body, present);
        }
    }

    private void ask(SteeringContext body, Mission present) {
        lost = false;

        plan.ask(RouteRequest.of(body.mover(), body.position(), goal)
                .withReach(present.reach(body))
                .withTarget(present.target()));
    }

    /** The body has walked on during the search. If it cannot cut across to the first corner, it goes back. */
    private void takeUp(SteeringContext body, Mission present, Route route) {
        int first = Math.min(1, route.waypoints().size() - 1);
        boolean strayed = Levels.distance(body.position(), route.waypoints().get(0)) > DETOUR
                && !navigation.terrain.canWalk(
                        body.mover(), body.position(), route.waypoints().get(first));
        course = new Course(route, body.position(), strayed ? 0 : first);
        if (course.isOnLastLeg() && course.reachesGoal() && plan.hasMoved(goal)) {
            course.redraw(body.position(), goal);
        }
        double length = course.lengthFrom(body.position());
        // A longer way is no setback if a door has closed, but a body that is stuck must still come to give up.
        leastLeft = length > metresLeft + 2 * PROGRESS && !dodge.isHeldUp() ? length : leastLeft;
        if (!helm.runs() && present.callsForRunning(body, length)) {
            helm.run(body);
            leg = null;
        }
    }

    private void follow(SteeringContext body, Mission present, Course way, double stride) {
        PositionView at = body.position();
        boolean atEnd = way.moveOn(at, stride);
        metresLeft = way.lengthFrom(at);
        if (metresLeft < leastLeft - PROGRESS) {
            noteProgress(body.now(), metresLeft);
        }
        if (way.reachesGoal() && isWithinReach(body, present)) {
            arrive(body, present);
        } else if (!atEnd) {
            walk(body, way, stride);
        } else if (plan.isPending() || (!way.reachesGoal() && way.barrier() != 0)) {
            helm.stop(body);
        } else if (plan.hasMoved(goal)) {
            lost = true;
        } else if (way.reachesGoal()) {
            arrive(body, present);
        } else {
            end(body, MotionResult.NO_WAY);
        }
    }

    private boolean isWithinReach(SteeringContext body, Mission present) {
        PositionView at = body.position();
        float straight = at.distanceTo(goal);
        if (straight > present.reach(body) || metresLeft > straight + DETOUR) {
            return false;
        }
        return !present.parameters().has(MoveParameters.USE_SPHERES)
                || at.cylinderDistanceTo(
                                body.radius(), body.height(), goal, present.targetRadius(), present.targetHeight())
                        <= present.parameters().distanceToObject();
    }

    private void walk(SteeringContext body, Course way, double stride) {
        if (dodge.finishes(body)) {
            way.redraw(body.position(), way.legEnd());
            lost |= !navigation.terrain.canWalk(body.mover(), body.position(), way.legEnd());
        }
        float heading = way.headingFrom(body.position(), stride);
        if (!helm.isWalking()) {
            dodge.mark(body);
        } else if (!dodge.isUnderWay()) {
            dodge.watch(body, heading, navigation.terrain);
        }
        MotionResult result = helm.head(body, dodge.isUnderWay() ? dodge.heading() : heading, stride);
        if (result != MotionResult.SUCCESS) {
            cancel(body, result);
        }
    }

    private void noteProgress(double now, double left) {
        lastProgress = now;
        leastLeft = left;
    }

    private void arrive(SteeringContext body, Mission present) {
        forget(body);
        plain.begin(body, present.ending(), present.targetRadius(), present.targetHeight());
    }

    private void end(SteeringContext body, MotionResult result) {
        forget(body);
        body.stopMotions();
        body.finished(result);
    }

    /** The order is forgotten first, because what follows may call back to cancel it. */
    private void forget(SteeringContext body) {
        boolean watched = mission != null && mission.target() != 0;
        mission = null;
        course = null;
        leg = null;
        plan.clear();
        helm.stop(body);
        if (watched) {
            body.stopWatching();
        }
    }
}
