package ac.motion.api.internal.interpreter;

import ac.motion.api.command.HoldKey;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.state.StateHash;

/** One axis of a motion state. Only the raw state uses the pace. */
public final class Axis {
    private MotionCommand command;
    private float speed = 1;
    private HoldKey pace = HoldKey.CURRENT;

    Axis(MotionCommand command) {
        this.command = command;
    }

    public MotionCommand command() {
        return command;
    }

    public float speed() {
        return speed;
    }

    /** The speed, or 0 if the axis is not in use. */
    public float speedInUse() {
        return command.isNone() ? 0 : speed;
    }

    HoldKey pace() {
        return pace;
    }

    boolean is(MotionCommand other) {
        return command.value() == other.value();
    }

    boolean matches(MotionCommand other, float otherSpeed) {
        return is(other) && (command.isNone() || Paces.limit(speed) == otherSpeed);
    }

    void set(MotionCommand command, float speed, HoldKey pace) {
        this.command = command;
        this.speed = speed;
        this.pace = pace;
    }

    void set(Axis other) {
        set(other.command, other.speed, other.pace);
    }

    void hash(StateHash hash) {
        hash.add(command).add(speed).add(pace);
    }
}
