package ac.motion.api.event;

import ac.motion.api.command.RawState;
import ac.motion.api.space.Position;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * All the keys that a player now holds. A client's report carries the instance, server-control, teleport and
 * force-position stamps. Retail: MoveToState.
 */
public final class Input extends MotionEvent {
    private final RawState keys;
    private final @Nullable Position position;
    private final boolean grounded;
    private final boolean standingLongJump;

    private Input(Builder builder) {
        super(builder.id, builder.stamps);
        keys = builder.keys;
        position = builder.position;
        grounded = builder.grounded;
        standingLongJump = builder.standingLongJump;
    }

    /** Starts from the defaults. */
    public static Builder builder(int id, RawState keys) {
        return new Builder(id, keys);
    }

    /** What the keys ask for. */
    public RawState keys() {
        return keys;
    }

    /** Where its client had it, if this is a client's report. */
    public @Nullable Position position() {
        return position;
    }

    /** Whether it stood on walkable ground. */
    public boolean grounded() {
        return grounded;
    }

    /** Whether a jump is being charged on the spot. */
    public boolean standingLongJump() {
        return standingLongJump;
    }

    @Override
    List<?> values() {
        return Arrays.asList(keys, position, grounded, standingLongJump);
    }

    /** Collects the values. */
    public static final class Builder {
        private final int id;
        private final RawState keys;
        private Stamps stamps = Stamps.NONE;
        private @Nullable Position position;
        private boolean grounded = true;
        private boolean standingLongJump;

        private Builder(int id, RawState keys) {
            this.id = id;
            this.keys = Objects.requireNonNull(keys, "keys");
        }

        /** Sets {@link MotionEvent#stamps()}; none by default. */
        public Builder stamps(Stamps stamps) {
            this.stamps = stamps;
            return this;
        }

        /** Sets {@link Input#position()}; none by default. */
        public Builder position(@Nullable Position position) {
            this.position = position;
            return this;
        }

        /** Sets {@link Input#grounded()}; true by default. */
        public Builder grounded(boolean grounded) {
            this.grounded = grounded;
            return this;
        }

        /** Sets {@link Input#standingLongJump()}; false by default. */
        public Builder standingLongJump(boolean standingLongJump) {
            this.standingLongJump = standingLongJump;
            return this;
        }

        /** The immutable result. */
        public Input build() {
            return new Input(this);
        }
    }
}
