package ac.motion.api.event;

import java.util.List;

/** Removes every entity, and forgets the local player, the viewer and all waiting messages. */
public final class Clear extends MotionEvent {

    private Clear() {
        super(0, Stamps.NONE);
    }

    /** The event. */
    public static Clear of() {
        return new Clear();
    }

    @Override
    List<?> values() {
        return List.of();
    }
}
