package ac.motion.api.event;

import java.util.List;

/** Holds an entity at arm's length from another, and facing it, for one second. */
public final class Stick extends MotionEvent {
    private final int target;

    private Stick(int id, int target) {
        super(id, Stamps.NONE);
        this.target = target;
    }

    /** The event. */
    public static Stick of(int id, int target) {
        return new Stick(id, target);
    }

    /** The entity to stick to. */
    public int target() {
        return target;
    }

    @Override
    List<?> values() {
        return List.of(target);
    }
}
