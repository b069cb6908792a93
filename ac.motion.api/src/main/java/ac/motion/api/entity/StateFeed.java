package ac.motion.api.entity;

import ac.motion.api.event.MotionEvent;
import java.util.List;
import java.util.function.Consumer;

/**
 * Tells clients what has changed in a world that is their server, as correctly stamped events. One feed serves any
 * number of clients. Use it on the owner thread. To give each client only what it can see, open views instead. Its
 * consumers are called as listeners are, so what they ask of the world takes effect when the feed has finished. They
 * must not throw: the events that were still to come would be lost.
 */
public interface StateFeed {
    /**
     * Replaces a list's contents by the entities that {@link #sendChanges} would now tell of. Removed ones come first.
     */
    List<Entity> changed(List<Entity> dest);

    /**
     * Gives the events that bring clients up to date with all that has happened since the last call. A position goes
     * with every change of movement and every teleport, and otherwise at the feed's interval for whatever has moved.
     */
    void sendChanges(Consumer<MotionEvent> clients);

    /**
     * Has the next changes overrule an entity's own client, and pull its player to where this world has it, as after a
     * report that was blocked. It applies a {@link ac.motion.api.event.ForcePosition}.
     */
    void forcePosition(Entity player);

    /**
     * Gives the events that describe the whole world to a client that has just arrived. Give that client the changes
     * from then on.
     */
    void sendWholeState(Consumer<MotionEvent> client);
}
