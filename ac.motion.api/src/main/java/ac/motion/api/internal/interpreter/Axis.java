package ac.motion.api.internal.interpreter;

import ac.motion.api.command.MotionCommand;

/** The three ways in which a motion state can move a body at once. */
enum Axis {
    /** Walking and running, and any other substate, such as sitting. */
    FORWARD,
    SIDESTEP,
    TURN;

    static Axis of(MotionCommand substate) {
        if (Paces.isTurn(substate)) {
            return TURN;
        }
        return Paces.isSidestep(substate) ? SIDESTEP : FORWARD;
    }
}
