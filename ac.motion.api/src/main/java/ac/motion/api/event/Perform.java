package ac.motion.api.event;

import ac.motion.api.command.MotionCommand;
import ac.motion.api.internal.check.Require;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** The host starts or stops one raw motion, and leaves the other axes as they are. */
public final class Perform extends MotionEvent {
    private final Kind kind;
    private final MotionCommand command;
    private final float speed;

    private Perform(Builder builder) {
        super(builder.id, Stamps.NONE);
        kind = builder.kind;
        command = builder.command;
        speed = builder.speed;
    }

    /** Starts from the defaults. */
    public static Builder builder(int id, Kind kind) {
        return new Builder(id, kind);
    }

    /** What to do. */
    public Kind kind() {
        return kind;
    }

    /** The motion to start or stop. */
    public MotionCommand command() {
        return command;
    }

    /** The speed to start it at. */
    public float speed() {
        return speed;
    }

    /** The things that can be done. */
    public enum Kind {
        /** Start the motion. Retail: {@code DoMotion}. */
        START,
        /** Stop the motion. */
        STOP,
        /** Stop every motion and any order. Retail: {@code StopCompletely}. */
        STOP_ALL
    }

    @Override
    List<?> values() {
        return Arrays.asList(kind, command, speed);
    }

    /** Collects the values. A setter throws {@link IllegalArgumentException} for one that is out of range. */
    public static final class Builder {
        private final int id;
        private final Kind kind;
        private MotionCommand command = MotionCommand.INVALID;
        private float speed = 1;

        private Builder(int id, Kind kind) {
            this.id = id;
            this.kind = Objects.requireNonNull(kind, "kind");
        }

        /** Sets {@link Perform#command()}; none by default. */
        public Builder command(MotionCommand command) {
            this.command = Objects.requireNonNull(command, "command");
            return this;
        }

        /** Sets {@link Perform#speed()}; 1 by default. */
        public Builder speed(float speed) {
            this.speed = Require.speed("speed", speed);
            return this;
        }

        /** The immutable result. */
        public Perform build() {
            return new Perform(this);
        }
    }
}
