package ac.motion.api.state;

import ac.motion.api.command.MotionCommand;
import ac.motion.api.space.FrameView;
import ac.motion.api.space.PositionView;
import org.joml.Vector3fc;

/** Folds numbers into a 64-bit hash, in which their order matters. */
public final class StateHash {
    private long hash = 0x6A09E667F3BCC908L;

    /** The hash of nothing. */
    public StateHash() {}

    /** Adds an integer. */
    public StateHash add(long value) {
        long mixed = (hash ^ value) * 0x9E3779B97F4A7C15L;
        hash = (mixed ^ (mixed >>> 29)) + 1;
        return this;
    }

    /** Adds a real number's bits. */
    public StateHash add(double value) {
        return add(Double.doubleToLongBits(value));
    }

    /** Adds a flag. */
    public StateHash add(boolean value) {
        return add(value ? 1L : 0L);
    }

    /** Adds a vector. */
    public StateHash add(Vector3fc value) {
        return add(value.x()).add(value.y()).add(value.z());
    }

    /** Adds a frame, and its cell if it has one. */
    public StateHash add(FrameView value) {
        add(value instanceof PositionView position ? position.cell() : 0);
        add(value.x()).add(value.y()).add(value.z());
        return add(value.qw()).add(value.qx()).add(value.qy()).add(value.qz());
    }

    /** Adds a command. */
    public StateHash add(MotionCommand value) {
        return add(value.value());
    }

    /** Adds a constant, by its name. */
    public StateHash add(Enum<?> value) {
        return add(value.name().hashCode());
    }

    /** The hash so far. */
    public long value() {
        return hash;
    }
}
