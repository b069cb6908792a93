package ac.motion.api.event;

import ac.motion.api.internal.check.Require;
import java.util.List;

/**
 * Says that the host has stood still while its clients played on, and that the world is about to catch up. Apply it
 * before the reports that piled up meanwhile. Those look impossibly fast, so the referee accuses nobody until the world
 * has caught up and the clients have heard from it again.
 *
 * <p>A world that has a referee, and gets its reports through {@code submit} or a transport, applies this by itself when
 * one call advances it by more than a second.
 *
 * @since 0.2.0
 */
public final class HostPause extends MotionEvent {
    private final float seconds;

    private HostPause(float seconds) {
        super(0, Stamps.NONE);
        this.seconds = Require.within("seconds", seconds, 0, 1e9f);
    }

    /** The event, for a world that is so many seconds behind the wall clock. */
    public static HostPause of(float seconds) {
        return new HostPause(seconds);
    }

    /** How far the world is behind the wall clock. */
    public float seconds() {
        return seconds;
    }

    @Override
    List<?> values() {
        return List.of(seconds);
    }
}
