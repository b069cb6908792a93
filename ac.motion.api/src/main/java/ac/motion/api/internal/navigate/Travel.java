package ac.motion.api.internal.navigate;

import ac.motion.api.command.MotionResult;
import ac.motion.api.command.Movement;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Pose;
import ac.motion.api.space.Position;
import ac.motion.api.space.PositionView;
import ac.motion.api.spi.SteeringContext;
import ac.motion.api.state.StateHash;
import org.jspecify.annotations.Nullable;

/**
 * One order to navigate, under way. In each substep it decides whether the body walks on, steps aside, waits, has arrived
 * or gives up. The methods that decide return the order's result, or null to go on.
 */
final class Travel {
    /** A target reports when it has moved this many metres. */
    static final float WATCH_RADIUS = 0.5f;

    /** A body that has come no nearer for this many seconds gives up, whether it waits at a door or is hemmed in. */
    private static final double PATIENCE = 60;

    /** A body that finds its goal ringed by others looks for a gap for this many seconds. */
    private static final double JOSTLING = 5;

    /** A goal within reach is not round a corner if the route to it is at most this many metres longer than the line. */
    private static final double DETOUR = 0.5;

    /** A body that has had no substep for this many seconds has been asleep. */
    private static final double ASLEEP = 2;

    final Mission mission;
    final Wayfinding way;
    private final Navigation navigation;
    private final Helm helm;
    private final Dodge dodge = new Dodge();
    private final MakingRoom makingRoom = new MakingRoom();
    private final Pose lastPosition = new Pose();
    private double lastTime;

    /** How far the body came in the latest substep, in metres. */
    private double stride;

    /** What clients were last told, and of what. It is kept only so that an unchanged leg is the same object. */
    private @Nullable Movement leg;

    private @Nullable Position legEnd;

    Travel(Navigation navigation, Mission mission, SteeringContext body) {
        this.navigation = navigation;
        this.mission = mission;
        way = new Wayfinding(navigation, mission);
        helm = new Helm(mission.parameters().speed());
        dodge.mark(body);
        lastPosition.set(body.position());
        lastTime = body.now();
    }

    Travel(Travel other) {
        navigation = other.navigation;
        mission = other.mission;
        way = new Wayfinding(other.way);
        helm = new Helm(other.helm);
        dodge.set(other.dodge);
        makingRoom.set(other.makingRoom);
        lastPosition.set(other.lastPosition);
        lastTime = other.lastTime;
    }

    /** The plain order that makes a client walk the present leg, or null if the body is standing. */
    @Nullable
    Movement leg() {
        Course course = way.course();
        if (course == null || !helm.isUnderWay()) {
            return null;
        }
        boolean last = course.isOnLastLeg() && course.reachesGoal();
        // A client follows a target by itself, so there all last legs are one.
        Position end = last && mission.target() != 0 ? mission.start() : course.waypoint();
        if (leg == null || !end.equals(legEnd)) {
            leg = last ? mission.lastLeg(Position.copyOf(way.goal()), helm.runs()) : mission.legTo(end, helm.runs());
            legEnd = end;
        }
        return leg;
    }

    /** Whether it is on its way to an entity that is up to so many metres off, by its route or else in a straight line. */
    boolean isComingTo(int target, double metres) {
        Course course = way.course();
        return mission.target() == target
                && !makingRoom.isUnderWay()
                && (course == null || course.reachesGoal())
                && Math.max(way.metresLeft(), lastPosition.distanceTo(way.goal())) <= metres;
    }

    void moveGoal(SteeringContext body, PositionView place) {
        way.moveGoal(body, place);
        makingRoom.reset();
    }

    void land(SteeringContext body) {
        helm.resume(body);
        way.lose();
    }

    void halt(SteeringContext body) {
        helm.stop(body);
    }

    @Nullable
    MotionResult step(SteeringContext body) {
        if (body.now() - lastTime > ASLEEP) {
            way.startAfresh(body.now());
        }
        stride = Levels.distance(lastPosition, body.position());
        lastPosition.set(body.position());
        lastTime = body.now();
        if (way.plan.hasFailed()) {
            return MotionResult.FAILED;
        } else if (navigation.isOutOfWorld(mission.target())) {
            return MotionResult.TARGET_GONE;
        } else if (way.secondsWithoutProgress(body.now()) > PATIENCE) {
            return MotionResult.NO_WAY;
        } else if (!body.onWalkable()) {
            dodge.mark(body);
            return null;
        } else if (mission.start().distanceTo(body.position())
                > mission.parameters().failDistance()) {
            return MotionResult.WENT_TOO_FAR;
        }
        way.keepPlanned(body);
        Course course = way.course();
        return course == null ? null : follow(body, course);
    }

    void hash(StateHash hash) {
        mission.hash(hash);
        way.hash(hash);
        helm.hash(hash);
        dodge.hash(hash);
        makingRoom.hash(hash);
        hash.add(lastPosition).add(lastTime);
    }

    private @Nullable MotionResult follow(SteeringContext body, Course course) {
        boolean atEnd = way.moveOn(body, course, stride);
        if (!helm.runs() && mission.callsForRunning(body, way.metresLeft())) {
            helm.run(body);
            leg = null;
        }
        if (makingRoom.isUnderWay()) {
            return goRound(body, course);
        } else if (isWithinReach(body, course)) {
            return closeIn(body, course);
        } else if (isCrowdedOut(body, course)) {
            return MotionResult.SUCCESS;
        }
        return atEnd ? standAtEnd(body, course) : walk(body, course);
    }

    /** While a new route is sought, the goal may be on the other side of a wall. */
    private boolean isWithinReach(SteeringContext body, Course course) {
        return course.reachesGoal()
                && !way.plan.isPending()
                && way.metresLeft() <= body.position().distanceTo(way.goal()) + DETOUR
                && mission.hasReached(body, way.goal());
    }

    /** The goal is within reach. But a target may have run on since its report, and others may need room. */
    private @Nullable MotionResult closeIn(SteeringContext body, Course course) {
        PositionView target = navigation.positionOf(mission.target());
        if (target != null && target.distanceTo(way.goal()) > WATCH_RADIUS && !mission.hasReached(body, target)) {
            moveGoal(body, target);
            return null;
        }
        int coming = course.isOnLastLeg() ? navigation.comingBehind(body.id(), mission.target()) : 0;
        if (coming > 0 && navigation.isMoving(mission.target())) {
            // Indoors, one that stopped where it caught up would block the passage for the rest.
            return CellId.isInterior(body.position().cell()) ? walk(body, course) : MotionResult.SUCCESS;
        }
        makingRoom.begin(body, way.goal(), mission.reach(body), coming, navigation);
        return makingRoom.isUnderWay() ? null : MotionResult.SUCCESS;
    }

    private @Nullable MotionResult goRound(SteeringContext body, Course course) {
        if (makingRoom.goesOn(body, way.goal(), mission.reach(body), navigation)) {
            return helm.head(body, makingRoom.heading(), stride);
        }
        course.redraw(body.position(), way.goal());
        dodge.mark(body);
        return null;
    }

    /** Whether it has long looked for a gap among those that stand round its goal, and is now right behind them. */
    private boolean isCrowdedOut(SteeringContext body, Course course) {
        Terrain terrain = navigation.terrain;
        return way.secondsWithoutProgress(body.now()) > JOSTLING
                && course.reachesGoal()
                && course.isOnLastLeg()
                && way.metresLeft() <= mission.reach(body) + 2 * body.radius()
                && !terrain.canStep(body, course.headingFrom(body.position()), (float) way.metresLeft())
                && terrain.creatureMet() != 0
                && terrain.creatureMet() != mission.target()
                && !navigation.isNavigating(terrain.creatureMet())
                && terrain.canWalk(body.mover(), body.position(), course.legEnd());
    }

    private @Nullable MotionResult standAtEnd(SteeringContext body, Course course) {
        if (!course.reachesGoal() && course.barrier() == 0 && !way.plan.isPending()) {
            return MotionResult.NO_WAY;
        } else if (!course.reachesGoal() || way.plan.isPending()) {
            helm.stop(body);
        } else if (way.plan.driftOf(way.goal()) > 0) {
            way.lose();
        } else {
            return MotionResult.SUCCESS;
        }
        return null;
    }

    private @Nullable MotionResult walk(SteeringContext body, Course course) {
        if (dodge.finishes(body)) {
            course.redraw(body.position(), course.legEnd());
            if (!navigation.terrain.canWalk(body.mover(), body.position(), course.legEnd())) {
                way.lose();
            }
        }
        if (dodge.isResting(body.now())) {
            helm.stop(body);
            return null;
        }
        float heading = course.headingFrom(body.position());
        if (!helm.isWalking()) {
            dodge.mark(body);
        } else if (!dodge.isUnderWay()) {
            dodge.watch(body, heading, navigation.terrain);
        }
        return helm.head(body, dodge.isUnderWay() ? dodge.heading() : heading, stride);
    }
}
