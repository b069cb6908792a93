package ac.motion.api.internal.body;

import ac.motion.api.entity.Entity;
import java.util.AbstractList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.RandomAccess;
import java.util.Spliterator;
import java.util.Spliterators;

/** The roster as a host reads it. A loop over it sees the entities that were there at its start and still are. */
final class EntityList extends AbstractList<Entity> implements RandomAccess {
    /** The roster's own list, oldest first. */
    private final List<Body> bodies;

    EntityList(List<Body> bodies) {
        this.bodies = bodies;
    }

    @Override
    public Entity get(int index) {
        return bodies.get(index).entity();
    }

    @Override
    public int size() {
        return bodies.size();
    }

    @Override
    public Iterator<Entity> iterator() {
        return new Cursor();
    }

    @Override
    public Spliterator<Entity> spliterator() {
        return Spliterators.spliteratorUnknownSize(iterator(), Spliterator.ORDERED | Spliterator.NONNULL);
    }

    /** Keeps its place by serial number, which no removal changes. */
    private final class Cursor implements Iterator<Entity> {
        private final long newest =
                bodies.isEmpty() ? 0 : bodies.get(bodies.size() - 1).serial();
        private long given;
        private int index;

        @Override
        public boolean hasNext() {
            index = Math.min(index, bodies.size());
            while (index > 0 && bodies.get(index - 1).serial() > given) {
                index--; // Bodies before it have been removed.
            }
            return index < bodies.size() && bodies.get(index).serial() <= newest;
        }

        @Override
        public Entity next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            Body body = bodies.get(index++);
            given = body.serial();
            return body.entity();
        }
    }
}
