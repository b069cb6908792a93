package ac.motion.api.view;

import ac.motion.api.entity.Entity;
import ac.motion.api.event.MotionEvent;
import java.util.List;
import java.util.function.Consumer;

/**
 * A server's feed, shared out by sight: each client gets the stamped events of what its player can see.
 *
 * <p>From outdoors a player sees its landblock and the eight around it, with those indoor cells that are seen from
 * outside. From an indoor cell it sees that cell and its list of visible cells, and the outdoors too if the cell is seen
 * from outside. An entity in sight is first sent once it is within {@link ViewSettings#range()}. One that leaves sight
 * is still told of until {@link ViewSettings#memory()} has passed, and is then forgotten. What is held comes and goes
 * with its holder.
 *
 * <p>Use it on the world's owner thread. Clients and the listener are called as the world's listeners are, so what they
 * ask of the world takes effect afterwards. They may open, close and hide, which shows at the next changes. One that
 * throws is logged, and the others are still served.
 *
 * @since 0.2.0
 */
public interface ClientViews extends AutoCloseable {
    /**
     * Opens a view for a client that has just connected. The next changes give it its player's creation, {@code
     * LocalPlayer}, and all that it can see.
     *
     * @throws IllegalStateException if the player is not in this world
     */
    ClientView open(Entity player, Consumer<MotionEvent> client);

    /**
     * Opens a view for a client that has its player already, as after a hand-over from another world. The next changes
     * give it an ordinary teleport, and all that it can see from there.
     *
     * @throws IllegalStateException if the player is not in this world
     */
    ClientView resume(Entity player, Consumer<MotionEvent> client);

    /**
     * Brings every client up to date; call it after each {@code advance}. An event that several clients get is one
     * object, so a host need encode it only once.
     */
    void sendChanges();

    /**
     * Replaces a list's contents by the views whose clients had an entity at the last changes, its own included: those
     * to send its speech and effects to. {@link ClientView#sees} tells which of them have it in sight as well.
     */
    List<ClientView> viewsOf(Entity entity, List<ClientView> dest);

    /** Closes every view, wakes what it has put to sleep, and lets the world open other views. */
    @Override
    void close();
}
