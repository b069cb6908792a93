package ac.motion.api.event;

import java.util.List;

/** Releases an entity's leash. */
public final class Unconstrain extends MotionEvent {

    private Unconstrain(int id) {
        super(id, Stamps.NONE);
    }

    /** The event. */
    public static Unconstrain of(int id) {
        return new Unconstrain(id);
    }

    @Override
    List<?> values() {
        return List.of();
    }
}
