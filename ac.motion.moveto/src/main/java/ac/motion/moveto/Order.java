package ac.motion.moveto;

import ac.motion.api.command.HoldKey;
import ac.motion.api.command.MotionResult;
import ac.motion.api.command.MoveParameters;
import ac.motion.api.command.Movement;
import ac.motion.api.space.Angles;
import ac.motion.api.space.Frame;
import ac.motion.api.space.Pose;
import ac.motion.api.space.PositionView;
import ac.motion.api.spi.Steering;
import ac.motion.api.spi.SteeringContext;
import ac.motion.api.spi.TargetReport;
import ac.motion.api.state.SavedValues;
import ac.motion.api.state.StateHash;
import java.util.Objects;
import org.joml.Vector3f;

/** Takes one entity's order through its steps: face the goal, walk there, and turn to a last heading. */
final class Order implements Steering {
    private static final float WATCH_RADIUS = 0.5f;
    private static final float LEAST_SPEED_FOR_LEAD = 0.1f;
    private static final float LEAST_CHANGE_OF_LEAD = 1;

    /** A bound on the turn rate at speed 1, in radians a second: twice that of a running human. */
    private static final float FASTEST_TURN = 4.5f;

    private enum Step {
        IDLE,
        AWAIT_REPORT,
        OPENING_TURN,
        WALK,
        LAST_TURN
    }

    private final float longestSubstep;
    private final Goal goal = new Goal();
    private final Turn turn = new Turn();
    private final Walk walk = new Walk();
    private final Pose start = new Pose();
    private final Vector3f scratch = new Vector3f();

    private Step step = Step.IDLE;
    private Movement.Kind kind = Movement.Kind.OTHER;
    private MoveParameters parameters = MoveParameters.DEFAULTS;
    private float openingHeading;
    private float lastHeading;
    private float distance;

    /** The entity's own pace until the walk has chosen one, which then holds for the turns as well. */
    private HoldKey pace = HoldKey.CURRENT;

    Order(float longestSubstep) {
        this.longestSubstep = longestSubstep;
    }

    @Override
    public void begin(SteeringContext body, Movement order, float targetRadius, float targetHeight) {
        kind = order.kind();
        parameters = order.parameters();
        boolean atItself = follows() && order.target() == body.id();
        if (moves() || atItself || parameters.has(MoveParameters.STOP_COMPLETELY)) {
            body.stopMotions();
        }
        // At no speed the goal is never reached, and at a negative one the body makes off the other way.
        if (atItself || parameters.speed() <= Frame.EPSILON) {
            body.finished(atItself ? MotionResult.SUCCESS : MotionResult.FAILED);
            return;
        }
        aim(body, order, targetRadius, targetHeight);
        if (follows()) {
            step = Step.AWAIT_REPORT;
            body.watch(order.target(), WATCH_RADIUS, 0);
        } else if (moves()) {
            PositionView destination = Objects.requireNonNull(order.destination());
            goal.moveTo(destination);
            // This first test is between origins, whatever the flags say.
            setOut(body, start.distanceTo(destination), start.bearingTo(destination));
        } else {
            enter(body, Step.LAST_TURN);
        }
    }

    @Override
    public void save(SteeringContext body, SavedValues progress) {
        exchange(progress, body.now());
    }

    @Override
    public boolean resume(
            SteeringContext body, Movement order, float targetRadius, float targetHeight, SavedValues progress) {
        if (progress.exchange("step", Step.IDLE) == Step.IDLE) {
            return false;
        }
        kind = order.kind();
        parameters = order.parameters();
        aim(body, order, targetRadius, targetHeight);
        if (follows()) {
            // The first report comes at once. It is passed over, since there is no order yet.
            body.watch(order.target(), WATCH_RADIUS, 0);
        }
        exchange(progress, body.now());
        return true;
    }

    @Override
    public void steer(SteeringContext body) {
        if (!body.inContact()) {
            return;
        }
        if (step == Step.WALK) {
            continueWalk(body);
        } else if (step == Step.OPENING_TURN || step == Step.LAST_TURN) {
            continueTurn(body);
        }
    }

    @Override
    public void targetReported(SteeringContext body, TargetReport report) {
        if (!isActive() || !follows() || report.target() != goal.target()) {
            return;
        }
        boolean first = step == Step.AWAIT_REPORT;
        if (!report.isPresent()) {
            end(body, first ? MotionResult.NO_SUCH_TARGET : MotionResult.TARGET_GONE);
        } else if (moves()) {
            goal.moveTo(report.position());
            if (first) {
                float bearing = body.position().bearingTo(report.predicted());
                lastHeading = Angles.normalize(bearing + lastHeading);
                setOut(body, goal.distanceFrom(body, parameters), bearing);
            } else {
                walk.progress().restart(Float.MAX_VALUE, body.now());
            }
        } else if (first) {
            lastHeading = body.position().bearingTo(report.position());
            enter(body, Step.LAST_TURN);
        }
    }

    @Override
    public void hitGround(SteeringContext body) {
        enter(body, step);
    }

    @Override
    public void cancel(SteeringContext body, MotionResult reason) {
        if (isActive()) {
            end(body, reason);
        }
    }

    @Override
    public boolean isActive() {
        return step != Step.IDLE;
    }

    @Override
    public float distanceLeft() {
        return step == Step.OPENING_TURN || step == Step.WALK ? distance : 0;
    }

    @Override
    public double stalledSeconds(double now) {
        return step == Step.WALK ? walk.progress().stalledSeconds(now) : 0;
    }

    @Override
    public Order copy() {
        Order copy = new Order(longestSubstep);
        copy.goal.set(goal);
        copy.turn.set(turn);
        copy.walk.set(walk);
        copy.start.set(start);
        copy.step = step;
        copy.kind = kind;
        copy.parameters = parameters;
        copy.openingHeading = openingHeading;
        copy.lastHeading = lastHeading;
        copy.distance = distance;
        copy.pace = pace;
        return copy;
    }

    @Override
    public void hash(StateHash hash) {
        hash.add(step);
        if (isActive()) {
            hash.add(kind)
                    .add(pace)
                    .add(start)
                    .add(openingHeading)
                    .add(lastHeading)
                    .add(distance);
            hash.add(parameters.flags()).add(parameters.speed()).add(parameters.walkRunThreshold());
            hash.add(parameters.distanceToObject())
                    .add(parameters.minDistance())
                    .add(parameters.failDistance());
            goal.hash(hash);
            turn.hash(hash);
            walk.hash(hash);
        }
    }

    private void aim(SteeringContext body, Movement order, float targetRadius, float targetHeight) {
        start.set(body.position());
        pace = HoldKey.CURRENT;
        distance = 0;
        openingHeading = 0;
        lastHeading = Angles.normalize(parameters.desiredHeading() % 360);
        boolean sized = kind == Movement.Kind.MOVE_TO_ENTITY;
        goal.aimAt(follows() ? order.target() : 0, sized ? targetRadius : 0, sized ? targetHeight : 0);
        goal.moveTo(start);
    }

    private void exchange(SavedValues values, double now) {
        step = values.exchange("step", step);
        pace = values.exchange("pace", pace);
        openingHeading = values.exchange("openingHeading", openingHeading);
        lastHeading = values.exchange("lastHeading", lastHeading);
        distance = values.exchange("distance", distance);
        values.exchange("start", start);
        goal.exchange(values);
        turn.exchange(values.section("turn"));
        walk.exchange(values.section("walk"), now);
    }

    private boolean moves() {
        return kind == Movement.Kind.MOVE_TO_ENTITY || kind == Movement.Kind.MOVE_TO_POSITION;
    }

    private boolean follows() {
        return kind == Movement.Kind.MOVE_TO_ENTITY || kind == Movement.Kind.TURN_TO_ENTITY;
    }

    private void setOut(SteeringContext body, float firstDistance, float bearing) {
        distance = goal.distanceFrom(body, parameters);
        openingHeading = bearing;
        if (OrderGait.choose(parameters, firstDistance) == OrderGait.NONE) {
            leave(body, Step.WALK);
        } else {
            enter(body, Step.OPENING_TURN);
        }
    }

    private void enter(SteeringContext body, Step next) {
        step = next;
        if (next == Step.WALK) {
            beginWalk(body);
        } else if (next == Step.OPENING_TURN || next == Step.LAST_TURN) {
            beginTurn(body);
        }
    }

    /** Lets go of a step's keys, and goes on to the one after it. */
    private void leave(SteeringContext body, Step done) {
        step = done;
        releaseKeys(body);
        if (step != done) {
            // Letting go can finish an action, which unsticks the body and so cancels the order.
            return;
        }
        if (done == Step.OPENING_TURN) {
            enter(body, Step.WALK);
        } else if (done == Step.WALK && parameters.has(MoveParameters.USE_FINAL_HEADING)) {
            enter(body, Step.LAST_TURN);
        } else {
            end(body, MotionResult.SUCCESS);
        }
    }

    private float wantedHeading() {
        return step == Step.OPENING_TURN ? openingHeading : lastHeading;
    }

    private void beginTurn(SteeringContext body) {
        if (body.motionsPending()) {
            return;
        }
        if (Turn.isNeeded(body.position().heading(), wantedHeading())) {
            endUnlessIssued(body, turn.begin(body, wantedHeading(), parameters.speed(), pace));
        } else {
            leave(body, step);
        }
    }

    private void continueTurn(SteeringContext body) {
        boolean canLeap = parameters.speed() * FASTEST_TURN * longestSubstep > Math.PI;
        if (!turn.isUnderWay()) {
            beginTurn(body);
        } else if (turn.reaches(body.position().heading(), wantedHeading(), canLeap)) {
            body.setHeading(wantedHeading());
            leave(body, step);
        } else if (turn.isHopeless()) {
            end(body, MotionResult.FAILED);
        }
    }

    private void beginWalk(SteeringContext body) {
        distance = goal.distanceFrom(body, parameters);
        OrderGait gait = OrderGait.choose(parameters, distance);
        if (gait == OrderGait.NONE) {
            leave(body, Step.WALK);
        } else {
            pace = OrderGait.pace(parameters, distance);
            endUnlessIssued(body, walk.begin(body, gait, distance, parameters.speed(), pace));
        }
    }

    /** A lack of progress ends nothing: it only suspends the tests for arriving and for having gone too far. */
    private void continueWalk(SteeringContext body) {
        walk.steer(body, goal, parameters.speed(), pace);
        distance = goal.distanceFrom(body, parameters);
        if (step == Step.WALK
                && walk.progress().check(distance, body.now(), walk.gait().movesAway())) {
            if (walk.gait().hasArrived(parameters, distance)) {
                leave(body, Step.WALK);
            } else if (start.distanceTo(body.position()) > parameters.failDistance()) {
                end(body, MotionResult.WENT_TOO_FAR);
            }
        }
        if (isActive() && follows()) {
            updateLead(body);
        }
    }

    /** Has the target predict its position for the time at which the body should reach it. */
    private void updateLead(SteeringContext body) {
        Vector3f velocity = body.measuredVelocity(scratch);
        float speed = (float) Math.sqrt(velocity.x * velocity.x + velocity.y * velocity.y + velocity.z * velocity.z);
        if (speed > LEAST_SPEED_FOR_LEAD && Math.abs(distance / speed - body.lead()) > LEAST_CHANGE_OF_LEAD) {
            body.setLead(distance / speed);
        }
    }

    private void endUnlessIssued(SteeringContext body, MotionResult result) {
        if (result != MotionResult.SUCCESS) {
            cancel(body, result);
        }
    }

    private void releaseKeys(SteeringContext body) {
        turn.release(body, pace);
        walk.release(body, pace);
    }

    /** The order is forgotten first, because what follows may call back to cancel it. */
    private void end(SteeringContext body, MotionResult result) {
        step = Step.IDLE;
        releaseKeys(body);
        if (follows()) {
            body.stopWatching();
        }
        body.stopMotions();
        body.finished(result);
        if (result == MotionResult.SUCCESS && follows() && parameters.has(MoveParameters.STICKY)) {
            body.stickTo(goal.target(), goal.radius());
        }
    }
}
