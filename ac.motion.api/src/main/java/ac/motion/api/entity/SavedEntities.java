package ac.motion.api.entity;

import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.Spawn;
import java.util.List;

/**
 * A world's entities, or some of them, as the events that make them again in any world. It is immutable, so it may go to
 * another thread, and {@code ac.motion.log} writes it to a file.
 *
 * <p>It keeps identity, place, velocity, stance and state, the order under way, controller, skills, run rate, stamps and
 * what is held. It leaves out leashes, a jump's charge, what the referee has seen so far, and user data.
 *
 * @since 0.2.0
 */
public final class SavedEntities {
    private final List<MotionEvent> events;

    private SavedEntities(List<MotionEvent> events) {
        this.events = List.copyOf(events);
    }

    /** Takes the {@link #events()} of an earlier save, from wherever the host has kept them. */
    public static SavedEntities of(List<MotionEvent> events) {
        return new SavedEntities(events);
    }

    /** The events, in the order in which they must be applied. */
    public List<MotionEvent> events() {
        return events;
    }

    /** The ids of the entities, with each holder before what it holds. */
    public List<Integer> ids() {
        return events.stream()
                .filter(Spawn.class::isInstance)
                .map(MotionEvent::id)
                .toList();
    }
}
