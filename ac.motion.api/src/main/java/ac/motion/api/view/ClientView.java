package ac.motion.api.view;

import ac.motion.api.entity.Entity;
import java.util.List;

/**
 * What one client has been told of a world. It closes by itself when its player is removed or taken out.
 *
 * @since 0.2.0
 */
public interface ClientView extends AutoCloseable {
    /** The entity that it looks out from. */
    Entity player();

    /** Whether its client had an entity at the last changes, in sight or not yet forgotten. */
    boolean knows(Entity entity);

    /** Whether its client had an entity at the last changes, and had it in sight. */
    boolean sees(Entity entity);

    /** Replaces a list's contents by all the entities that it {@linkplain #knows knows}. */
    List<Entity> known(List<Entity> dest);

    /**
     * Keeps an entity and what it holds from this client, or ends that. A client that has it is sent its removal with
     * the next changes.
     *
     * @throws IllegalArgumentException if it is the view's own player
     */
    void setHidden(Entity entity, boolean hidden);

    /** Whether it is still being served. */
    boolean isOpen();

    /** Stops serving the client, and sends it nothing more. Closing it again does nothing. */
    @Override
    void close();
}
