package ac.motion.api.command;

import ac.motion.api.internal.check.Require;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What an entity is doing on each axis, as servers send it. A state is whole: it replaces the one before it. Retail:
 * {@code InterpretedMotionState}.
 */
public final class InterpretedState {
    /** Standing at ease. */
    public static final InterpretedState READY = builder().build();

    private final MotionCommand style;
    private final MotionCommand forward;
    private final float forwardSpeed;
    private final MotionCommand sidestep;
    private final float sidestepSpeed;
    private final MotionCommand turn;
    private final float turnSpeed;
    private final List<Action> actions;

    private InterpretedState(Builder builder) {
        style = builder.style;
        forward = builder.forward;
        forwardSpeed = builder.forwardSpeed;
        sidestep = builder.sidestep;
        sidestepSpeed = builder.sidestepSpeed;
        turn = builder.turn;
        turnSpeed = builder.turnSpeed;
        actions = builder.actions;
    }

    /** Starts from the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    /** Starts from these values. */
    public Builder toBuilder() {
        return builder()
                .style(style)
                .forward(forward)
                .forwardSpeed(forwardSpeed)
                .sidestep(sidestep)
                .sidestepSpeed(sidestepSpeed)
                .turn(turn)
                .turnSpeed(turnSpeed)
                .actions(actions);
    }

    /** The stance. */
    public MotionCommand style() {
        return style;
    }

    /** The looping motion: a gait, or a pose such as {@code Sitting}. */
    public MotionCommand forward() {
        return forward;
    }

    /** Its speed: 1 is normal, and a negative one plays it backward. */
    public float forwardSpeed() {
        return forwardSpeed;
    }

    /** {@code SideStepRight}, or {@code Invalid} for none. */
    public MotionCommand sidestep() {
        return sidestep;
    }

    /** Its speed; negative is to the left. */
    public float sidestepSpeed() {
        return sidestepSpeed;
    }

    /** {@code TurnRight}, or {@code Invalid} for none. */
    public MotionCommand turn() {
        return turn;
    }

    /** Its speed; negative is to the left. */
    public float turnSpeed() {
        return turnSpeed;
    }

    /** The actions to play, oldest first. */
    public List<Action> actions() {
        return actions;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof InterpretedState that && values().equals(that.values());
    }

    @Override
    public int hashCode() {
        return values().hashCode();
    }

    @Override
    public String toString() {
        return "InterpretedState" + values();
    }

    private List<?> values() {
        return Arrays.asList(style, forward, forwardSpeed, sidestep, sidestepSpeed, turn, turnSpeed, actions);
    }

    /** Collects the values. A setter throws {@link IllegalArgumentException} for one that is out of range. */
    public static final class Builder {
        private MotionCommand style = MotionCommand.NON_COMBAT;
        private MotionCommand forward = MotionCommand.READY;
        private float forwardSpeed = 1;
        private MotionCommand sidestep = MotionCommand.INVALID;
        private float sidestepSpeed = 1;
        private MotionCommand turn = MotionCommand.INVALID;
        private float turnSpeed = 1;
        private List<Action> actions = List.of();

        private Builder() {}

        /** Sets {@link InterpretedState#style()}; {@code NON_COMBAT} by default. */
        public Builder style(MotionCommand style) {
            this.style = Objects.requireNonNull(style, "style");
            return this;
        }

        /** Sets {@link InterpretedState#forward()}; {@code READY} by default. */
        public Builder forward(MotionCommand forward) {
            this.forward = Objects.requireNonNull(forward, "forward");
            return this;
        }

        /** Sets {@link InterpretedState#forwardSpeed()}; 1 by default. */
        public Builder forwardSpeed(float forwardSpeed) {
            this.forwardSpeed = Require.speed("forwardSpeed", forwardSpeed);
            return this;
        }

        /** Sets {@link InterpretedState#sidestep()}; none by default. */
        public Builder sidestep(MotionCommand sidestep) {
            this.sidestep = Objects.requireNonNull(sidestep, "sidestep");
            return this;
        }

        /** Sets {@link InterpretedState#sidestepSpeed()}; 1 by default. */
        public Builder sidestepSpeed(float sidestepSpeed) {
            this.sidestepSpeed = Require.speed("sidestepSpeed", sidestepSpeed);
            return this;
        }

        /** Sets {@link InterpretedState#turn()}; none by default. */
        public Builder turn(MotionCommand turn) {
            this.turn = Objects.requireNonNull(turn, "turn");
            return this;
        }

        /** Sets {@link InterpretedState#turnSpeed()}; 1 by default. */
        public Builder turnSpeed(float turnSpeed) {
            this.turnSpeed = Require.speed("turnSpeed", turnSpeed);
            return this;
        }

        /** Sets {@link InterpretedState#actions()}; none by default. */
        public Builder actions(List<Action> actions) {
            this.actions = List.copyOf(actions);
            return this;
        }

        /** The immutable result. */
        public InterpretedState build() {
            return new InterpretedState(this);
        }
    }
}
