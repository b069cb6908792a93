package ac.motion.api.command;

import ac.motion.api.internal.check.Require;
import ac.motion.api.space.Position;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a server tells an entity to do: adopt a state, or carry out an order. Each kind reads only the values that name
 * it.
 */
public final class Movement {
    private final Kind kind;
    private final @Nullable MotionCommand style;
    private final InterpretedState state;
    private final boolean standingLongJump;
    private final int target;
    private final @Nullable Position destination;
    private final @Nullable Float targetHeading;
    private final MoveParameters parameters;
    private final float runRate;
    private final boolean namesRunRate;
    private final boolean navigates;

    private Movement(Builder builder) {
        kind = builder.kind;
        style = builder.style;
        state = builder.state;
        standingLongJump = builder.standingLongJump;
        target = builder.target;
        destination = builder.destination;
        targetHeading = builder.targetHeading;
        parameters = builder.parameters;
        runRate = builder.runRate;
        namesRunRate = builder.namesRunRate;
        navigates = builder.navigates && (kind == Kind.MOVE_TO_ENTITY || kind == Kind.MOVE_TO_POSITION);
    }

    /** Starts from the defaults. */
    public static Builder builder(Kind kind) {
        return new Builder(kind);
    }

    /** Starts from these values. */
    public Builder toBuilder() {
        Builder copy = builder(kind)
                .style(style)
                .state(state)
                .standingLongJump(standingLongJump)
                .target(target)
                .destination(destination)
                .targetHeading(targetHeading)
                .parameters(parameters)
                .runRate(runRate)
                .navigates(navigates);
        copy.namesRunRate = namesRunRate;
        return copy;
    }

    /** Which sort of movement this is. */
    public Kind kind() {
        return kind;
    }

    /** The stance to take first, or null to keep the present one. */
    public @Nullable MotionCommand style() {
        return style;
    }

    /** For {@code STATE}: the state to adopt. */
    public InterpretedState state() {
        return state;
    }

    /** For {@code STATE}: a jump is being charged on the spot, so the gait moves nothing yet. */
    public boolean standingLongJump() {
        return standingLongJump;
    }

    /** The entity to move to or turn to; for {@code STATE}, the one to stick to. 0 is none. */
    public int target() {
        return target;
    }

    /** Where to move to. For {@code MOVE_TO_ENTITY}, where to go if the target is unknown. */
    public @Nullable Position destination() {
        return destination;
    }

    /** For {@code TURN_TO_ENTITY}: the heading in degrees to turn to if the target is unknown. */
    public @Nullable Float targetHeading() {
        return targetHeading;
    }

    /** How to carry out an order. */
    public MoveParameters parameters() {
        return parameters;
    }

    /**
     * For the two moves: the entity's run rate from now on. 1 runs at 4 m/s. If none was named this is 1, but a world
     * leaves the entity's rate as it is.
     */
    public float runRate() {
        return runRate;
    }

    /**
     * This movement, with a run rate if it is a move that has named none.
     *
     * @since 0.2.0
     */
    public Movement withDefaultRunRate(float runRate) {
        boolean moves = kind == Kind.MOVE_TO_ENTITY || kind == Kind.MOVE_TO_POSITION;
        return namesRunRate || !moves ? this : toBuilder().runRate(runRate).build();
    }

    /**
     * For the two moves: the entity goes by a route, round whatever is in the way. No message of the game's says so.
     *
     * @since 0.2.0
     */
    public boolean navigates() {
        return navigates;
    }

    /** Adopts a state, and its stance. */
    public static Movement of(InterpretedState state) {
        return builder(Kind.STATE).style(state.style()).state(state).build();
    }

    /** Walks or runs to a position, with the default parameters. */
    public static Movement moveTo(Position destination) {
        return builder(Kind.MOVE_TO_POSITION).destination(destination).build();
    }

    /** Walks or runs to an entity, with the default parameters. */
    public static Movement moveToEntity(int target) {
        return builder(Kind.MOVE_TO_ENTITY).target(target).build();
    }

    /**
     * Finds a way to a position and walks or runs it, with the default parameters.
     *
     * @since 0.2.0
     */
    public static Movement navigateTo(Position destination) {
        return moveTo(destination).toBuilder().navigates(true).build();
    }

    /**
     * Finds a way to an entity, and new ways as that moves, with the default parameters.
     *
     * @since 0.2.0
     */
    public static Movement navigateToEntity(int target) {
        return moveToEntity(target).toBuilder().navigates(true).build();
    }

    /** Turns to a heading in degrees. */
    public static Movement turnTo(float heading) {
        return builder(Kind.TURN_TO_HEADING)
                .parameters(MoveParameters.builder().desiredHeading(heading).build())
                .build();
    }

    /** Turns to face an entity. */
    public static Movement turnToEntity(int target) {
        return builder(Kind.TURN_TO_ENTITY).target(target).build();
    }

    /** Whether this can be carried out. An unsound order is still a message, and ends at once with {@code FAILED}. */
    public boolean isSound() {
        return parameters.isSound()
                && Math.abs(runRate) <= Require.MAX_SPEED
                && (targetHeading == null || Float.isFinite(targetHeading))
                && (kind != Kind.MOVE_TO_POSITION || destination != null);
    }

    /** The sorts of movement. */
    public enum Kind {
        /** Adopt an interpreted state. */
        STATE,
        /** Go to an entity, and follow it if it moves. Retail: MoveToObject. */
        MOVE_TO_ENTITY,
        /** Go to a position. */
        MOVE_TO_POSITION,
        /** Face an entity. Retail: TurnToObject. */
        TURN_TO_ENTITY,
        /** Face the desired heading. */
        TURN_TO_HEADING,
        /** A type that the client does not know: it only ends an order and a stick, and takes the stance. */
        OTHER
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Movement that && values().equals(that.values());
    }

    @Override
    public int hashCode() {
        return values().hashCode();
    }

    @Override
    public String toString() {
        return "Movement" + values();
    }

    private List<?> values() {
        return Arrays.asList(
                kind,
                style,
                state,
                standingLongJump,
                target,
                destination,
                targetHeading,
                parameters,
                runRate,
                navigates);
    }

    /** Collects the values. */
    public static final class Builder {
        private final Kind kind;
        private @Nullable MotionCommand style;
        private InterpretedState state = InterpretedState.READY;
        private boolean standingLongJump;
        private int target;
        private @Nullable Position destination;
        private @Nullable Float targetHeading;
        private MoveParameters parameters = MoveParameters.DEFAULTS;
        private float runRate = 1;
        private boolean namesRunRate;
        private boolean navigates;

        private Builder(Kind kind) {
            this.kind = Objects.requireNonNull(kind, "kind");
        }

        /** Sets {@link Movement#style()}; none by default. */
        public Builder style(@Nullable MotionCommand style) {
            this.style = style;
            return this;
        }

        /** Sets {@link Movement#state()}; {@code READY} by default. */
        public Builder state(InterpretedState state) {
            this.state = Objects.requireNonNull(state, "state");
            return this;
        }

        /** Sets {@link Movement#standingLongJump()}; false by default. */
        public Builder standingLongJump(boolean standingLongJump) {
            this.standingLongJump = standingLongJump;
            return this;
        }

        /** Sets {@link Movement#target()}; 0 by default. */
        public Builder target(int target) {
            this.target = target;
            return this;
        }

        /** Sets {@link Movement#destination()}; none by default. */
        public Builder destination(@Nullable Position destination) {
            this.destination = destination;
            return this;
        }

        /** Sets {@link Movement#targetHeading()}; none by default. */
        public Builder targetHeading(@Nullable Float targetHeading) {
            this.targetHeading = targetHeading;
            return this;
        }

        /** Sets {@link Movement#parameters()}; {@code DEFAULTS} by default. */
        public Builder parameters(MoveParameters parameters) {
            this.parameters = Objects.requireNonNull(parameters, "parameters");
            return this;
        }

        /** Sets {@link Movement#runRate()}; by default the entity keeps its own. */
        public Builder runRate(float runRate) {
            this.runRate = runRate;
            namesRunRate = true;
            return this;
        }

        /**
         * Sets {@link Movement#navigates()}; false by default. It has no effect on the kinds that are not moves.
         *
         * @since 0.2.0
         */
        public Builder navigates(boolean navigates) {
            this.navigates = navigates;
            return this;
        }

        /** The immutable result. */
        public Movement build() {
            return new Movement(this);
        }
    }
}
