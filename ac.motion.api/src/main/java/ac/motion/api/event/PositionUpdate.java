package ac.motion.api.event;

import ac.motion.api.internal.check.Require;
import ac.motion.api.space.Position;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Tells where the server has an entity. It carries the instance, position, teleport and force-position stamps. Retail:
 * UpdatePosition.
 */
public final class PositionUpdate extends MotionEvent {
    private final Position position;
    private final boolean grounded;
    private final @Nullable Vector3fc velocity;
    private final int placement;

    private PositionUpdate(Builder builder) {
        super(builder.id, builder.stamps);
        position = builder.position;
        grounded = builder.grounded;
        velocity = builder.velocity;
        placement = builder.placement;
    }

    /** Starts from the defaults. */
    public static Builder builder(int id, Position position) {
        return new Builder(id, position);
    }

    /** Where it was. */
    public Position position() {
        return position;
    }

    /** Whether it had contact there. */
    public boolean grounded() {
        return grounded;
    }

    /** Its velocity in world axes in m/s, if the server sent one. */
    public @Nullable Vector3fc velocity() {
        return velocity;
    }

    /** The key of the setup's still pose, shown while no animation plays. */
    public int placement() {
        return placement;
    }

    @Override
    List<?> values() {
        return Arrays.asList(position, grounded, velocity, placement);
    }

    /** Collects the values. A setter throws {@link IllegalArgumentException} for one that is out of range. */
    public static final class Builder {
        private final int id;
        private final Position position;
        private Stamps stamps = Stamps.NONE;
        private boolean grounded = true;
        private @Nullable Vector3fc velocity;
        private int placement;

        private Builder(int id, Position position) {
            this.id = id;
            this.position = Objects.requireNonNull(position, "position");
        }

        /** Sets {@link MotionEvent#stamps()}; none by default. */
        public Builder stamps(Stamps stamps) {
            this.stamps = stamps;
            return this;
        }

        /** Sets {@link PositionUpdate#grounded()}; true by default. */
        public Builder grounded(boolean grounded) {
            this.grounded = grounded;
            return this;
        }

        /** Sets {@link PositionUpdate#velocity()}; none by default. */
        public Builder velocity(@Nullable Vector3fc velocity) {
            this.velocity = velocity == null ? null : Require.vector("velocity", velocity);
            return this;
        }

        /** Sets {@link PositionUpdate#placement()}; 0 by default. */
        public Builder placement(int placement) {
            this.placement = placement;
            return this;
        }

        /** The immutable result. */
        public PositionUpdate build() {
            return new PositionUpdate(this);
        }
    }
}
