package ac.motion.api.internal.player;

import ac.motion.api.command.MotionCommand;
import ac.motion.api.event.Key;
import ac.motion.api.internal.body.KeyState;
import ac.motion.api.internal.interpreter.Paces;
import org.jspecify.annotations.Nullable;

/** The axes that keys are held on. The newest key of an axis wins: opposite keys do not cancel. */
enum KeyAxis {
    FORWARD,
    SIDESTEP,
    TURN,
    /** Poses and actions are only pressed, never held. */
    NONE;

    static KeyAxis of(MotionCommand command) {
        if (Paces.isTurn(command)) {
            return TURN;
        } else if (Paces.isSidestep(command)) {
            return SIDESTEP;
        }
        return command.isSubstate() && command.isToggle() ? FORWARD : NONE;
    }

    @Nullable
    Key newest(KeyState keys) {
        for (int i = keys.heldCount() - 1; i >= 0; i--) {
            if (of(keys.held(i).command()) == this) {
                return keys.held(i);
            }
        }
        return null;
    }
}
