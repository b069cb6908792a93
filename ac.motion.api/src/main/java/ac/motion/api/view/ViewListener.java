package ac.motion.api.view;

import ac.motion.api.entity.Entity;

/**
 * Hears what each client comes to have, and ceases to have. A view that closes reports nothing more.
 *
 * @since 0.2.0
 */
public interface ViewListener {
    /** The client has just been sent an entity's creation, so this is the moment to send it the host's own details. */
    default void entered(ClientView view, Entity entity) {}

    /** An entity has been forgotten, hidden or removed. It gets a new creation if it returns. */
    default void left(ClientView view, Entity entity) {}
}
