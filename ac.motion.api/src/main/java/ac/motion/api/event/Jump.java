package ac.motion.api.event;

import ac.motion.api.internal.check.Require;
import ac.motion.api.space.Position;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A player jumps. A client's report carries the instance, server-control, teleport and force-position stamps. */
public final class Jump extends MotionEvent {
    private final float extent;
    private final @Nullable Vector3fc velocity;
    private final @Nullable Position position;

    private Jump(Builder builder) {
        super(builder.id, builder.stamps);
        extent = builder.extent;
        velocity = builder.velocity;
        position = builder.position;
    }

    /** Starts from the defaults. */
    public static Builder builder(int id, float extent) {
        return new Builder(id, extent);
    }

    /** How far the jump was charged, from 0 to 1. A value outside that is limited to it. */
    public float extent() {
        return extent;
    }

    /** Its velocity at take-off in its own axes, in m/s, if this is a client's report. */
    public @Nullable Vector3fc velocity() {
        return velocity;
    }

    /** Where its client had it, if this is a client's report. */
    public @Nullable Position position() {
        return position;
    }

    @Override
    List<?> values() {
        return Arrays.asList(extent, velocity, position);
    }

    /** Collects the values. A setter throws {@link IllegalArgumentException} for one that is out of range. */
    public static final class Builder {
        private final int id;
        private final float extent;
        private Stamps stamps = Stamps.NONE;
        private @Nullable Vector3fc velocity;
        private @Nullable Position position;

        private Builder(int id, float extent) {
            this.id = id;
            this.extent = Require.finite("extent", extent);
        }

        /** Sets {@link MotionEvent#stamps()}; none by default. */
        public Builder stamps(Stamps stamps) {
            this.stamps = stamps;
            return this;
        }

        /** Sets {@link Jump#velocity()}; none by default. */
        public Builder velocity(@Nullable Vector3fc velocity) {
            this.velocity = velocity == null ? null : Require.vector("velocity", velocity);
            return this;
        }

        /** Sets {@link Jump#position()}; none by default. */
        public Builder position(@Nullable Position position) {
            this.position = position;
            return this;
        }

        /** The immutable result. */
        public Jump build() {
            return new Jump(this);
        }
    }
}
