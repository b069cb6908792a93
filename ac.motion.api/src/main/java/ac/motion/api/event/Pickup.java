package ac.motion.api.event;

import java.util.List;

/**
 * Takes an entity out of the world, and from its holder, but keeps it. It carries the instance and position stamps.
 * Retail: PickupEvent.
 */
public final class Pickup extends MotionEvent {

    private Pickup(int id, Stamps stamps) {
        super(id, stamps);
    }

    /** The event, with no stamps. */
    public static Pickup of(int id) {
        return new Pickup(id, Stamps.NONE);
    }

    /** The same event, with these stamps. */
    public Pickup withStamps(Stamps stamps) {
        return new Pickup(id(), stamps);
    }

    @Override
    List<?> values() {
        return List.of();
    }
}
