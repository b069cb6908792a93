package ac.motion.moveto;

import ac.motion.api.command.HoldKey;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.MoveParameters;
import ac.motion.api.space.Frame;

/** The way in which a walk is made. Retail: {@code MovementParameters::get_command}. */
enum OrderGait {
    /** There is no need to move. */
    NONE,
    /** Forward, at the goal. */
    APPROACH,
    /** Backward, facing the goal. */
    BACK_OFF,
    /** Forward, with the goal behind. */
    FLEE;

    static OrderGait choose(MoveParameters parameters, float distance) {
        boolean away = parameters.has(MoveParameters.MOVE_AWAY);
        if (away && !parameters.has(MoveParameters.MOVE_TOWARDS)) {
            return distance < parameters.minDistance() ? FLEE : NONE;
        }
        if (distance > parameters.distanceToObject()) {
            return APPROACH;
        }
        return away && distance - parameters.minDistance() < Frame.EPSILON ? BACK_OFF : NONE;
    }

    static HoldKey pace(MoveParameters parameters, float distance) {
        boolean far = distance - parameters.distanceToObject() > parameters.walkRunThreshold();
        boolean runs = parameters.has(MoveParameters.CAN_CHARGE)
                || (parameters.has(MoveParameters.CAN_RUN) && (far || !parameters.has(MoveParameters.CAN_WALK)));
        return runs ? HoldKey.RUN : HoldKey.WALK;
    }

    MotionCommand command() {
        return this == BACK_OFF ? MotionCommand.WALK_BACKWARDS : MotionCommand.WALK_FORWARD;
    }

    boolean movesAway() {
        return this == BACK_OFF || this == FLEE;
    }

    /** The heading to keep, in degrees from the bearing of the goal. */
    float aim() {
        return this == FLEE ? 180 : 0;
    }

    boolean hasArrived(MoveParameters parameters, float distance) {
        return movesAway() ? distance >= parameters.minDistance() : distance <= parameters.distanceToObject();
    }
}
