package ac.motion.api.event;

import ac.motion.api.command.MotionCommand;
import ac.motion.api.internal.check.Require;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** One thing that a player does with the keyboard or the mouse. */
public final class Key extends MotionEvent {
    private final Kind kind;
    private final MotionCommand command;
    private final float speed;

    private Key(Builder builder) {
        super(builder.id, Stamps.NONE);
        kind = builder.kind;
        command = builder.command;
        speed = builder.speed;
    }

    /** Starts from the defaults. */
    public static Builder builder(int id, Kind kind) {
        return new Builder(id, kind);
    }

    /** What was done. */
    public Kind kind() {
        return kind;
    }

    /** For a press or a release: the key, such as {@code WalkForward}, {@code HoldRun} or {@code Wave}. */
    public MotionCommand command() {
        return command;
    }

    /** For a press, autorun or a mouse turn: the speed. */
    public float speed() {
        return speed;
    }

    /** The things that can be done. More may be added. */
    public enum Kind {
        /** A key goes down. */
        PRESS,
        /** A key comes up. */
        RELEASE,
        /** Autorun starts. */
        AUTORUN_ON,
        /** Autorun ends. */
        AUTORUN_OFF,
        /** The jump key goes down. */
        CHARGE_JUMP,
        /** The jump key comes up. */
        RELEASE_JUMP,
        /** The mouse turns the player, at a speed from -1.5 (left) to 1.5. */
        MOUSE_TURN,
        /** The mouse no longer turns the player. */
        MOUSE_TURN_END,
        /** The player runs unless the run key is held, as it does at first. */
        RUN_BY_DEFAULT,
        /** The player walks unless the run key is held. */
        WALK_BY_DEFAULT,
        /** The window lost the keyboard, so every key is up. */
        LOSE_KEYBOARD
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

        /** Sets {@link Key#command()}; none by default. */
        public Builder command(MotionCommand command) {
            this.command = Objects.requireNonNull(command, "command");
            return this;
        }

        /** Sets {@link Key#speed()}; 1 by default. */
        public Builder speed(float speed) {
            this.speed = Require.speed("speed", speed);
            return this;
        }

        /** The immutable result. */
        public Key build() {
            return new Key(this);
        }
    }
}
