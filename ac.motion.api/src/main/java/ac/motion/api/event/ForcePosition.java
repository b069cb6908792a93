package ac.motion.api.event;

import java.util.List;

/**
 * Overrules a reporting player's client. It advances the force-position stamp, so that the positions which that client
 * has sent meanwhile are stale, and a feed or a view then pulls the player back to where this world has it. Unlike a
 * teleport, it keeps the player's heading and keys.
 *
 * @since 0.2.0
 */
public final class ForcePosition extends MotionEvent {
    private ForcePosition(int id) {
        super(id, Stamps.NONE);
    }

    /** The event. */
    public static ForcePosition of(int id) {
        return new ForcePosition(id);
    }

    @Override
    List<?> values() {
        return List.of();
    }
}
