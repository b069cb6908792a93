package ac.motion.api.event;

import java.util.List;

/** Lets go of whatever an entity is stuck to. */
public final class Unstick extends MotionEvent {

    private Unstick(int id) {
        super(id, Stamps.NONE);
    }

    /** The event. */
    public static Unstick of(int id) {
        return new Unstick(id);
    }

    @Override
    List<?> values() {
        return List.of();
    }
}
