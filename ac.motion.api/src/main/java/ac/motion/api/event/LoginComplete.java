package ac.motion.api.event;

import java.util.List;

/**
 * A client tells its server that its player has entered the world, or has arrived from portal space. An ACE server
 * ignores the player's positions until it hears this. A world sends it if it was built with {@code sendLoginComplete},
 * and ignores one that it is given. Retail: LoginCompleteNotification.
 *
 * @since 0.2.0
 */
public final class LoginComplete extends MotionEvent {

    private LoginComplete(int id) {
        super(id, Stamps.NONE);
    }

    /** The event, for the player with this id. */
    public static LoginComplete of(int id) {
        return new LoginComplete(id);
    }

    @Override
    List<?> values() {
        return List.of();
    }
}
