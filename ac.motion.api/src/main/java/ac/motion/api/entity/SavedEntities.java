package ac.motion.api.entity;

import ac.motion.api.event.Input;
import ac.motion.api.event.Key;
import ac.motion.api.event.LocalPlayer;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.Resume;
import ac.motion.api.event.Skills;
import ac.motion.api.event.Sleep;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.Viewer;
import ac.motion.api.space.CellId;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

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

    /**
     * Takes the {@link #events()} of an earlier save, from wherever the host has kept them.
     *
     * @throws IllegalArgumentException if they do not fit together, as {@link Builder} says
     */
    public static SavedEntities of(List<MotionEvent> events) {
        Builder builder = builder();
        events.forEach(builder::add);
        return builder.build();
    }

    /** Takes such events one at a time, so that a reader can say where a save is damaged. */
    public static Builder builder() {
        return new Builder();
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

    /** Collects the events of a save, and checks that they fit together. */
    public static final class Builder {
        private final List<MotionEvent> events = new ArrayList<>();
        private final Set<Integer> spawned = new HashSet<>();
        private final Set<Integer> placed = new HashSet<>();
        private final Set<Integer> awaitingResume = new LinkedHashSet<>();

        private Builder() {}

        /**
         * Adds the next event.
         *
         * @throws IllegalArgumentException if it creates or places an entity a second time, names an entity or a holder
         *     that has not been created, or is of a kind that no save has
         */
        public Builder add(MotionEvent event) {
            if (event instanceof Spawn spawn) {
                addSpawn(spawn);
            } else if (event instanceof Resume
                    || event instanceof Skills
                    || event instanceof Input
                    || event instanceof Key) {
                require(spawned.contains(event.id()), event.id(), "has no spawn before this");
            } else if (!(event instanceof Sleep || event instanceof LocalPlayer || event instanceof Viewer)) {
                throw new IllegalArgumentException(
                        "a save has no event of the kind " + event.getClass().getSimpleName());
            }
            if (event instanceof Resume resume) {
                require(
                        resume.position() == null || placed.add(resume.id()),
                        resume.id(),
                        "is given a second position");
                awaitingResume.remove(resume.id());
            }
            events.add(event);
            return this;
        }

        /**
         * Makes the save.
         *
         * @throws IllegalArgumentException if an entity has neither a position in its spawn nor a {@link Resume}
         */
        public SavedEntities build() {
            awaitingResume.forEach(id -> require(false, id, "has a spawn with no position, and no resume"));
            return new SavedEntities(events);
        }

        private void addSpawn(Spawn spawn) {
            require(
                    spawn.parent() == 0 || spawned.contains(spawn.parent()),
                    spawn.parent(),
                    "holds this one, but has no spawn before it");
            require(spawned.add(spawn.id()), spawn.id(), "has a second spawn");
            if (spawn.position() == null) {
                awaitingResume.add(spawn.id());
            }
        }

        private static void require(boolean condition, int id, String otherwise) {
            if (!condition) {
                throw new IllegalArgumentException("the entity " + CellId.format(id) + " " + otherwise);
            }
        }
    }
}
