package ac.motion.api.event;

import java.util.List;

/**
 * Names this client's own player, which may be created later. It becomes the viewer, and is moved by keys unless the
 * world only observes. Retail: PlayerCreate.
 */
public final class LocalPlayer extends MotionEvent {

    private LocalPlayer(int id) {
        super(id, Stamps.NONE);
    }

    /** The event. */
    public static LocalPlayer of(int id) {
        return new LocalPlayer(id);
    }

    @Override
    List<?> values() {
        return List.of();
    }
}
