package ac.motion.api.entity;

import ac.motion.api.space.Position;
import java.util.Collection;
import java.util.List;

/**
 * Saves a world's entities, loads them, and hands them to other worlds. Use it on the world's owner thread. A listener
 * may save, but not load or hand over.
 *
 * @since 0.2.0
 */
public interface Saves {
    /** Saves every entity, and which landblocks sleep, in a form that another world or a later release can load. */
    SavedEntities save();

    /** Saves some entities, with what they hold. One whose holder is not among them is saved as out of the world. */
    SavedEntities save(Collection<Entity> entities);

    /**
     * Makes saved entities again, just where they were, and returns them. Listeners hear of them once all are there.
     *
     * @throws IllegalStateException with nothing loaded, if one of their ids is in use or the world would be too full
     */
    List<Entity> load(SavedEntities saved);

    /**
     * Saves and removes an entity, with what it holds, for another world to {@link #takeIn}. This world's views send
     * their changes first. The entity's own view then sends the removal of all else that its client has, and closes.
     */
    SavedEntities takeOut(Entity entity);

    /**
     * Loads one entity, with what it holds, as if it had teleported to a position. Its {@link Entity#presence()} tells
     * whether it found room. {@code ClientViews.resume} then gives its client the teleport.
     *
     * @throws IllegalStateException as {@link #load} does
     */
    Entity takeIn(SavedEntities saved, Position position);
}
