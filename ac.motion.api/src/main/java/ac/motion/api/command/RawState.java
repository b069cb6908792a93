package ac.motion.api.command;

import ac.motion.api.internal.check.Require;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a player's keys ask for, before the run key and the run skill are applied. Retail: {@code RawMotionState}. */
public final class RawState {
    private final HoldKey holdKey;
    private final MotionCommand style;
    private final MotionCommand forward;
    private final float forwardSpeed;
    private final HoldKey forwardHoldKey;
    private final MotionCommand sidestep;
    private final float sidestepSpeed;
    private final HoldKey sidestepHoldKey;
    private final MotionCommand turn;
    private final float turnSpeed;
    private final HoldKey turnHoldKey;
    private final List<Action> actions;

    private RawState(Builder builder) {
        holdKey = builder.holdKey;
        style = builder.style;
        forward = builder.forward;
        forwardSpeed = builder.forwardSpeed;
        forwardHoldKey = builder.forwardHoldKey;
        sidestep = builder.sidestep;
        sidestepSpeed = builder.sidestepSpeed;
        sidestepHoldKey = builder.sidestepHoldKey;
        turn = builder.turn;
        turnSpeed = builder.turnSpeed;
        turnHoldKey = builder.turnHoldKey;
        actions = builder.actions;
    }

    /** Starts from the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    /** Starts from these values. */
    public Builder toBuilder() {
        return builder()
                .holdKey(holdKey)
                .style(style)
                .forward(forward)
                .forwardSpeed(forwardSpeed)
                .forwardHoldKey(forwardHoldKey)
                .sidestep(sidestep)
                .sidestepSpeed(sidestepSpeed)
                .sidestepHoldKey(sidestepHoldKey)
                .turn(turn)
                .turnSpeed(turnSpeed)
                .turnHoldKey(turnHoldKey)
                .actions(actions);
    }

    /** The pace of every axis that has none of its own. */
    public HoldKey holdKey() {
        return holdKey;
    }

    /** The stance. */
    public MotionCommand style() {
        return style;
    }

    /** {@code WalkForward}, {@code WalkBackwards}, {@code Ready} or a pose. */
    public MotionCommand forward() {
        return forward;
    }

    /** Its speed; a key gives 1. */
    public float forwardSpeed() {
        return forwardSpeed;
    }

    /** Its own pace. */
    public HoldKey forwardHoldKey() {
        return forwardHoldKey;
    }

    /** {@code SideStepRight}, {@code SideStepLeft}, or {@code Invalid} for none. */
    public MotionCommand sidestep() {
        return sidestep;
    }

    /** Its speed; a key gives 1. */
    public float sidestepSpeed() {
        return sidestepSpeed;
    }

    /** Its own pace. */
    public HoldKey sidestepHoldKey() {
        return sidestepHoldKey;
    }

    /** {@code TurnRight}, {@code TurnLeft}, or {@code Invalid} for none. */
    public MotionCommand turn() {
        return turn;
    }

    /** Its speed; a key gives 1. */
    public float turnSpeed() {
        return turnSpeed;
    }

    /** Its own pace. */
    public HoldKey turnHoldKey() {
        return turnHoldKey;
    }

    /** The actions to play, oldest first. */
    public List<Action> actions() {
        return actions;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RawState that && values().equals(that.values());
    }

    @Override
    public int hashCode() {
        return values().hashCode();
    }

    @Override
    public String toString() {
        return "RawState" + values();
    }

    private List<?> values() {
        return Arrays.asList(
                holdKey,
                style,
                forward,
                forwardSpeed,
                forwardHoldKey,
                sidestep,
                sidestepSpeed,
                sidestepHoldKey,
                turn,
                turnSpeed,
                turnHoldKey,
                actions);
    }

    /** Collects the values. A setter throws {@link IllegalArgumentException} for one that is out of range. */
    public static final class Builder {
        private HoldKey holdKey = HoldKey.WALK;
        private MotionCommand style = MotionCommand.NON_COMBAT;
        private MotionCommand forward = MotionCommand.READY;
        private float forwardSpeed = 1;
        private HoldKey forwardHoldKey = HoldKey.CURRENT;
        private MotionCommand sidestep = MotionCommand.INVALID;
        private float sidestepSpeed = 1;
        private HoldKey sidestepHoldKey = HoldKey.CURRENT;
        private MotionCommand turn = MotionCommand.INVALID;
        private float turnSpeed = 1;
        private HoldKey turnHoldKey = HoldKey.CURRENT;
        private List<Action> actions = List.of();

        private Builder() {}

        /** Sets {@link RawState#holdKey()}; {@code WALK} by default. */
        public Builder holdKey(HoldKey holdKey) {
            this.holdKey = Objects.requireNonNull(holdKey, "holdKey");
            return this;
        }

        /** Sets {@link RawState#style()}; {@code NON_COMBAT} by default. */
        public Builder style(MotionCommand style) {
            this.style = Objects.requireNonNull(style, "style");
            return this;
        }

        /** Sets {@link RawState#forward()}; {@code READY} by default. */
        public Builder forward(MotionCommand forward) {
            this.forward = Objects.requireNonNull(forward, "forward");
            return this;
        }

        /** Sets {@link RawState#forwardSpeed()}; 1 by default. */
        public Builder forwardSpeed(float forwardSpeed) {
            this.forwardSpeed = Require.speed("forwardSpeed", forwardSpeed);
            return this;
        }

        /** Sets {@link RawState#forwardHoldKey()}; {@code CURRENT} by default. */
        public Builder forwardHoldKey(HoldKey forwardHoldKey) {
            this.forwardHoldKey = Objects.requireNonNull(forwardHoldKey, "forwardHoldKey");
            return this;
        }

        /** Sets {@link RawState#sidestep()}; none by default. */
        public Builder sidestep(MotionCommand sidestep) {
            this.sidestep = Objects.requireNonNull(sidestep, "sidestep");
            return this;
        }

        /** Sets {@link RawState#sidestepSpeed()}; 1 by default. */
        public Builder sidestepSpeed(float sidestepSpeed) {
            this.sidestepSpeed = Require.speed("sidestepSpeed", sidestepSpeed);
            return this;
        }

        /** Sets {@link RawState#sidestepHoldKey()}; {@code CURRENT} by default. */
        public Builder sidestepHoldKey(HoldKey sidestepHoldKey) {
            this.sidestepHoldKey = Objects.requireNonNull(sidestepHoldKey, "sidestepHoldKey");
            return this;
        }

        /** Sets {@link RawState#turn()}; none by default. */
        public Builder turn(MotionCommand turn) {
            this.turn = Objects.requireNonNull(turn, "turn");
            return this;
        }

        /** Sets {@link RawState#turnSpeed()}; 1 by default. */
        public Builder turnSpeed(float turnSpeed) {
            this.turnSpeed = Require.speed("turnSpeed", turnSpeed);
            return this;
        }

        /** Sets {@link RawState#turnHoldKey()}; {@code CURRENT} by default. */
        public Builder turnHoldKey(HoldKey turnHoldKey) {
            this.turnHoldKey = Objects.requireNonNull(turnHoldKey, "turnHoldKey");
            return this;
        }

        /** Sets {@link RawState#actions()}; none by default. */
        public Builder actions(List<Action> actions) {
            this.actions = List.copyOf(actions);
            return this;
        }

        /** The immutable result. */
        public RawState build() {
            return new RawState(this);
        }
    }
}
