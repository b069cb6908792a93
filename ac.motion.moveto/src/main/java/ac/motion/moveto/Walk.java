package ac.motion.moveto;

import ac.motion.api.command.HoldKey;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.MotionResult;
import ac.motion.api.spi.SteeringContext;
import ac.motion.api.state.SavedValues;
import ac.motion.api.state.StateHash;

/** A walk or run that keeps roughly on course by turning as it goes. */
final class Walk {
    private final Progress progress = new Progress();

    /** The gait whose key is held. */
    private OrderGait gait = OrderGait.NONE;

    /** The turn key that is held, or none. */
    private MotionCommand steering = MotionCommand.INVALID;

    OrderGait gait() {
        return gait;
    }

    Progress progress() {
        return progress;
    }

    MotionResult begin(SteeringContext body, OrderGait chosen, float distance, float speed, HoldKey pace) {
        MotionResult result = body.issue(chosen.command(), speed, pace);
        if (result == MotionResult.SUCCESS) {
            gait = chosen;
            progress.restart(distance, body.now());
        }
        return result;
    }

    void steer(SteeringContext body, Goal goal, float speed, HoldKey pace) {
        MotionCommand wanted = body.motionsPending() ? MotionCommand.INVALID : goal.turnKeyFor(body, gait);
        if (wanted.isNone()) {
            stopSteering(body, pace);
        } else if (!wanted.equals(steering)) {
            steering = wanted;
            // A body that cannot turn walks on.
            body.issue(wanted, speed, pace);
        }
    }

    void release(SteeringContext body, HoldKey pace) {
        OrderGait held = gait;
        gait = OrderGait.NONE;
        if (held != OrderGait.NONE) {
            body.release(held.command(), pace);
        }
        stopSteering(body, pace);
    }

    void exchange(SavedValues values, double now) {
        gait = values.exchange("gait", gait);
        steering = MotionCommand.of(values.exchange("key", steering.value()));
        progress.exchange(values, now);
    }

    void set(Walk other) {
        progress.set(other.progress);
        gait = other.gait;
        steering = other.steering;
    }

    void hash(StateHash hash) {
        hash.add(gait).add(steering);
        if (gait != OrderGait.NONE) {
            progress.hash(hash);
        }
    }

    private void stopSteering(SteeringContext body, HoldKey pace) {
        MotionCommand held = steering;
        steering = MotionCommand.INVALID;
        if (!held.isNone()) {
            body.release(held, pace);
        }
    }
}
