package ac.motion.api.event;

import java.util.List;

/**
 * From now on the world watches somebody else's play, as in a capture. The local player is moved by the server's echoes
 * and not by keys, and an entity that gets a position without ever having been created is made up as a creature.
 */
public final class Observe extends MotionEvent {

    private Observe() {
        super(0, Stamps.NONE);
    }

    /** The event. */
    public static Observe of() {
        return new Observe();
    }

    @Override
    List<?> values() {
        return List.of();
    }
}
