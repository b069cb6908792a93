package ac.motion.api.internal.body;

import ac.motion.api.body.Presence;
import ac.motion.api.entity.Entity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The bodies in the order of their creation, with a look-up by id that allocates nothing. */
public final class Roster {
    private static final Comparator<Body> BY_AGE = Comparator.comparingLong(Body::serial);

    private final List<Body> bodies = new ArrayList<>();
    private final List<Entity> entities = Collections.unmodifiableList(new EntityList(bodies));
    /** Open addressing with linear probing, at most half full. */
    private @Nullable Body[] table = new Body[64];

    private final List<@Nullable Body> bySlot = new ArrayList<>();
    private int[] slotsInOrder = new int[16];
    private final BitSet freeSlots = new BitSet();
    private RosterListener[] listeners = {};
    private @Nullable RosterListener landblockListener;
    private @Nullable List<Body> movedByKeys;

    public int size() {
        return bodies.size();
    }

    public Body get(int index) {
        return bodies.get(index);
    }

    /** The slot of the body at an index. */
    public int slotAt(int index) {
        return slotsInOrder[index];
    }

    /** One more than the highest slot that has been given out. */
    public int slotCount() {
        return bySlot.size();
    }

    public Body inSlot(int slot) {
        return Objects.requireNonNull(bySlot.get(slot));
    }

    /** Adds a listener, and tells it of every body that is there already. */
    public void addListener(RosterListener listener) {
        listeners = Arrays.copyOf(listeners, listeners.length + 1);
        listeners[listeners.length - 1] = listener;
        bodies.forEach(listener::moved);
    }

    /**
     * Sets the one listener that hears of a move only if that brings a body into the world or into another landblock,
     * and tells it of every body that is there already.
     */
    public void setLandblockListener(@Nullable RosterListener listener) {
        landblockListener = listener;
        bodies.forEach(this::noteNewLandblock);
    }

    public void noteNewLandblock(Body body) {
        if (landblockListener != null) {
            landblockListener.moved(body);
        }
    }

    public void noteMoved(Body body) {
        for (RosterListener listener : listeners) {
            listener.moved(body);
        }
    }

    /** The bodies that keys move, in order. */
    public List<Body> movedByKeys() {
        if (movedByKeys == null) {
            movedByKeys =
                    bodies.stream().filter(body -> body.rules().hasLocalKeys()).toList();
        }
        return movedByKeys;
    }

    public void setRules(Body body, MoveRules rules) {
        body.wake();
        body.setRules(rules);
        movedByKeys = null;
    }

    public List<Entity> entities() {
        return entities;
    }

    public @Nullable Body find(int id) {
        return table[bucketOf(id)];
    }

    /** Fails if the entity has been removed, or is of another world. */
    public Body bodyOf(Entity entity) {
        Body body = find(entity.id());
        if (body == null || !entity.equals(body.entity())) {
            throw new IllegalStateException("The " + entity
                    + (entity.presence() == Presence.REMOVED ? " has been removed." : " belongs to another world."));
        }
        return body;
    }

    /** Adds a new body, or after {@link #clear} an old one. Old ones must come oldest first. */
    public void add(Body body) {

        forgetIfKeyed(body);
        bodies.add(body);

        if (bodies.size() * 2 > table.length) {
            table = new Body[table.length * 2];
            bodies.forEach(this::index);
        } else {
            index(body);
        }
        giveSlot(body);
        noteMoved(body);
        noteNewLandblock(body);
    }

    public void remove(Body body) {
        freeSlot(body);
        forgetIfKeyed(body);
        int index = Collections.binarySearch(bodies, body, BY_AGE);
        bodies.remove(index);

        System.arraycopy(slotsInOrder, index + 1, slotsInOrder, index, bodies.size() - index);
        int bucket = bucketOf(body.id());
        table[bucket] = null;
        // Whatever followed it in the run of full buckets may now belong further forward.
        for (bucket = next(bucket); table[bucket] != null; bucket = next(bucket)) {
            Body moved = Objects.requireNonNull(table[bucket]);
            table[bucket] = null;
            index(moved);
        }
    }

    public void clear() {
        bodies.forEach(this::freeSlot);
        movedByKeys = null;
        bodies.clear();

        Arrays.fill(table, null);
    }

    private void giveSlot(Body body) {
        int slot = freeSlots.nextSetBit(0);
        if (slot < 0) {
            slot = bySlot.size();
            bySlot.add(null);
        }
        freeSlots.clear(slot);
        bySlot.set(slot, body);
        body.setSlot(slot);
        if (bodies.size() > slotsInOrder.length) {
            slotsInOrder = Arrays.copyOf(slotsInOrder, bodies.size() * 3 / 2);
        }
        slotsInOrder[bodies.size() - 1] = slot;
    }

    private void freeSlot(Body body) {
        body.wake();
        for (RosterListener listener : listeners) {
            listener.removed(body);
        }
        if (landblockListener != null) {
            landblockListener.removed(body);
        }
        bySlot.set(body.slot(), null);
        freeSlots.set(body.slot());
    }

    private void forgetIfKeyed(Body body) {
        if (body.rules().hasLocalKeys()) {
            movedByKeys = null;
        }
    }

    private void index(Body body) {
        table[bucketOf(body.id())] = body;
    }

    private int bucketOf(int id) {
        int bucket = (id * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(table.length - 1);
        for (Body held = table[bucket]; held != null && held.id() != id; held = table[bucket]) {
            bucket = next(bucket);
        }
        return bucket;
    }

    private int next(int bucket) {
        return (bucket + 1) & (table.length - 1);
    }
}
