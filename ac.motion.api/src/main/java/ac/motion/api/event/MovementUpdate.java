package ac.motion.api.event;

import ac.motion.api.command.Movement;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * Gives an entity a new state or an order. It carries the instance, movement and server-control stamps. Retail:
 * UpdateMotion.
 */
public final class MovementUpdate extends MotionEvent {
    private final Movement movement;
    private final boolean autonomous;

    private MovementUpdate(Builder builder) {
        super(builder.id, builder.stamps);
        movement = builder.movement;
        autonomous = builder.autonomous;
    }

    /** Starts from the defaults. */
    public static Builder builder(int id, Movement movement) {
        return new Builder(id, movement);
    }

    /** What to do. */
    public Movement movement() {
        return movement;
    }

    /** Whether the movement relays its own player's input. */
    public boolean autonomous() {
        return autonomous;
    }

    /** The event, with no stamps and not autonomous. */
    public static MovementUpdate of(int id, Movement movement) {
        return builder(id, movement).build();
    }

    @Override
    List<?> values() {
        return Arrays.asList(movement, autonomous);
    }

    /** Collects the values. */
    public static final class Builder {
        private final int id;
        private final Movement movement;
        private Stamps stamps = Stamps.NONE;
        private boolean autonomous;

        private Builder(int id, Movement movement) {
            this.id = id;
            this.movement = Objects.requireNonNull(movement, "movement");
        }

        /** Sets {@link MotionEvent#stamps()}; none by default. */
        public Builder stamps(Stamps stamps) {
            this.stamps = stamps;
            return this;
        }

        /** Sets {@link MovementUpdate#autonomous()}; false by default. */
        public Builder autonomous(boolean autonomous) {
            this.autonomous = autonomous;
            return this;
        }

        /** The immutable result. */
        public MovementUpdate build() {
            return new MovementUpdate(this);
        }
    }
}
