package ac.motion.api.command;

import ac.motion.api.internal.check.Require;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How an order is to be carried out. The numbers are kept as they were sent; see {@link #isSound()}. Retail: {@code
 * MovementParameters}.
 */
public final class MoveParameters {
    /** Flag: the entity may walk. */
    public static final int CAN_WALK = 0x1;

    /** Flag: the entity may run. */
    public static final int CAN_RUN = 0x2;

    /** Flag: always run. */
    public static final int CAN_CHARGE = 0x10;

    /** Flag: turn to the desired heading on arrival. */
    public static final int USE_FINAL_HEADING = 0x40;

    /** Flag: stick to the target on arrival. */
    public static final int STICKY = 0x80;

    /** Flag: move away until the least distance is reached. */
    public static final int MOVE_AWAY = 0x100;

    /** Flag: approach the goal. */
    public static final int MOVE_TOWARDS = 0x200;

    /** Flag: measure between the bodies' cylinders, not their origins. */
    public static final int USE_SPHERES = 0x400;

    /** Flag: a turn order first stops the entity. */
    public static final int STOP_COMPLETELY = 0x10000;

    /** The flags of a new set: walk or run towards the goal, and measure between cylinders. */
    public static final int DEFAULT_FLAGS = 0x1EE0F;

    /** Every default. */
    public static final MoveParameters DEFAULTS = builder().build();

    private final int flags;
    private final float distanceToObject;
    private final float minDistance;
    private final float failDistance;
    private final float speed;
    private final float walkRunThreshold;
    private final float desiredHeading;

    private MoveParameters(Builder builder) {
        flags = builder.flags;
        distanceToObject = builder.distanceToObject;
        minDistance = builder.minDistance;
        failDistance = builder.failDistance;
        speed = builder.speed;
        walkRunThreshold = builder.walkRunThreshold;
        desiredHeading = builder.desiredHeading;
    }

    /** Starts from the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    /** Starts from these values. */
    public Builder toBuilder() {
        return builder()
                .flags(flags)
                .distanceToObject(distanceToObject)
                .minDistance(minDistance)
                .failDistance(failDistance)
                .speed(speed)
                .walkRunThreshold(walkRunThreshold)
                .desiredHeading(desiredHeading);
    }

    /** The flag bits. Those without a constant here have no effect on an order. */
    public int flags() {
        return flags;
    }

    /** The distance at which the entity has arrived, in metres. */
    public float distanceToObject() {
        return distanceToObject;
    }

    /** The distance to reach when moving away, in metres. */
    public float minDistance() {
        return minDistance;
    }

    /** The distance from the start at which to give up, in metres. */
    public float failDistance() {
        return failDistance;
    }

    /** The speed of every walk and turn; 1 is normal. */
    public float speed() {
        return speed;
    }

    /** The entity runs if it has more than this many metres to go. */
    public float walkRunThreshold() {
        return walkRunThreshold;
    }

    /** The final heading in degrees. For a move to an entity it is relative to the first bearing. */
    public float desiredHeading() {
        return desiredHeading;
    }

    /** Whether a flag is set. */
    public boolean has(int flag) {
        return (flags & flag) != 0;
    }

    /** Whether every number is finite and the speed is possible. An order with unsound parameters fails at once. */
    public boolean isSound() {
        double sum = (double) distanceToObject + minDistance + failDistance + walkRunThreshold + desiredHeading;
        return Double.isFinite(sum) && Math.abs(speed) <= Require.MAX_SPEED;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MoveParameters that && values().equals(that.values());
    }

    @Override
    public int hashCode() {
        return values().hashCode();
    }

    @Override
    public String toString() {
        return "MoveParameters" + values();
    }

    private List<?> values() {
        return Arrays.asList(
                flags, distanceToObject, minDistance, failDistance, speed, walkRunThreshold, desiredHeading);
    }

    /** Collects the values. */
    public static final class Builder {
        private int flags = DEFAULT_FLAGS;
        private float distanceToObject = 0.6f;
        private float minDistance;
        private float failDistance = Float.MAX_VALUE;
        private float speed = 1;
        private float walkRunThreshold = 15;
        private float desiredHeading;

        private Builder() {}

        /** Sets {@link MoveParameters#flags()}; {@code DEFAULT_FLAGS} by default. */
        public Builder flags(int flags) {
            this.flags = flags;
            return this;
        }

        /** Sets {@link MoveParameters#distanceToObject()}; 0.6 by default. */
        public Builder distanceToObject(float distanceToObject) {
            this.distanceToObject = distanceToObject;
            return this;
        }

        /** Sets {@link MoveParameters#minDistance()}; 0 by default. */
        public Builder minDistance(float minDistance) {
            this.minDistance = minDistance;
            return this;
        }

        /** Sets {@link MoveParameters#failDistance()}; no limit by default. */
        public Builder failDistance(float failDistance) {
            this.failDistance = failDistance;
            return this;
        }

        /** Sets {@link MoveParameters#speed()}; 1 by default. */
        public Builder speed(float speed) {
            this.speed = speed;
            return this;
        }

        /** Sets {@link MoveParameters#walkRunThreshold()}; 15 by default. */
        public Builder walkRunThreshold(float walkRunThreshold) {
            this.walkRunThreshold = walkRunThreshold;
            return this;
        }

        /** Sets {@link MoveParameters#desiredHeading()}; 0 by default. */
        public Builder desiredHeading(float desiredHeading) {
            this.desiredHeading = desiredHeading;
            return this;
        }

        /** The immutable result. */
        public MoveParameters build() {
            return new MoveParameters(this);
        }
    }
}
