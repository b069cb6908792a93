package ac.motion.moveto;

import ac.motion.api.command.HoldKey;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.MotionResult;
import ac.motion.api.space.Frame;
import ac.motion.api.spi.SteeringContext;
import ac.motion.api.state.SavedValues;
import ac.motion.api.state.StateHash;

/** A turn on the spot to a heading. */
final class Turn {
    /** Ten seconds or more. They are counted in substeps so that time asleep or in the air is left out. */
    private static final int MAX_FRUITLESS_SUBSTEPS = 300;

    /** The key that is held, or none. */
    private MotionCommand key = MotionCommand.INVALID;

    private float nearest;
    private int fruitlessSubsteps;

    static boolean isNeeded(float heading, float goal) {
        float rightward = Headings.rightward(heading, goal);
        return rightward > Frame.EPSILON && rightward + Frame.EPSILON <= 360;
    }

    boolean isUnderWay() {
        return !key.isNone();
    }

    MotionResult begin(SteeringContext body, float goal, float speed, HoldKey pace) {
        float heading = body.position().heading();
        MotionCommand shorter =
                Headings.rightward(heading, goal) <= 180 ? MotionCommand.TURN_RIGHT : MotionCommand.TURN_LEFT;
        MotionResult result = body.issue(shorter, speed, pace);
        if (result == MotionResult.SUCCESS) {
            key = shorter;
            nearest = degreesLeft(heading, goal);
            fruitlessSubsteps = 0;
        }
        return result;
    }

    /**
     * Takes note of the heading after a substep, and says whether the goal has been passed. Where one substep can go
     * more than a half turn beyond it, having further to go than before means that it has.
     */
    boolean reaches(float heading, float goal, boolean canLeap) {
        float left = degreesLeft(heading, goal);
        if (Headings.hasPassed(heading, goal, isRight()) || (canLeap && left > nearest + Frame.EPSILON)) {
            return true;
        }
        fruitlessSubsteps = left < nearest ? 0 : fruitlessSubsteps + 1;
        nearest = Math.min(nearest, left);
        return false;
    }

    /** Whether the key has long had no effect, as when the table's turn does not turn. Retail would hold it for ever. */
    boolean isHopeless() {
        return fruitlessSubsteps >= MAX_FRUITLESS_SUBSTEPS;
    }

    void release(SteeringContext body, HoldKey pace) {
        MotionCommand held = key;
        key = MotionCommand.INVALID;
        if (!held.isNone()) {
            body.release(held, pace);
        }
    }

    void exchange(SavedValues values) {
        key = MotionCommand.of(values.exchange("key", key.value()));
        nearest = values.exchange("nearest", nearest);
    }

    void set(Turn other) {
        key = other.key;
        nearest = other.nearest;
        fruitlessSubsteps = other.fruitlessSubsteps;
    }

    void hash(StateHash hash) {
        hash.add(key);
        if (isUnderWay()) {
            hash.add(nearest).add(fruitlessSubsteps);
        }
    }

    private boolean isRight() {
        return key.equals(MotionCommand.TURN_RIGHT);
    }

    private float degreesLeft(float heading, float goal) {
        return isRight() ? Headings.rightward(heading, goal) : Headings.rightward(goal, heading);
    }
}
