package ac.motion.api.event;

import java.util.List;

/**
 * Makes an entity the viewer, or with the id 0 leaves the world without one. Beyond 96 m from the viewer, bodies rest
 * and positions snap.
 */
public final class Viewer extends MotionEvent {

    private Viewer(int id) {
        super(id, Stamps.NONE);
    }

    /** The event. */
    public static Viewer of(int id) {
        return new Viewer(id);
    }

    @Override
    List<?> values() {
        return List.of();
    }
}
