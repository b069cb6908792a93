package ac.motion.api.internal.sim;

import ac.motion.api.body.Controller;
import ac.motion.api.entity.Entity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The bodies in the order of their creation, with a look-up by id that allocates nothing. */
public final class Roster {
    private static final Comparator<Body> BY_AGE = Comparator.comparingLong(body -> body.serial);

    private final List<Body> bodies = new ArrayList<>();
    private final List<Entity> entities = new ArrayList<>();
    private final List<Entity> entitiesView = Collections.unmodifiableList(entities);
    /** Open addressing with linear probing, at most half full. */
    private @Nullable Body[] table = new Body[64];

    private @Nullable List<Body> movedByKeys;
    private long created;

    public int size() {
        return bodies.size();
    }

    public Body get(int index) {
        return bodies.get(index);
    }

    /** The bodies that keys move, in order. */
    public List<Body> movedByKeys() {
        if (movedByKeys == null) {
            movedByKeys = bodies.stream()
                    .filter(body -> body.controller == Controller.KEYS)
                    .toList();
        }
        return movedByKeys;
    }

    public void setController(Body body, Controller controller) {
        body.controller = controller;
        movedByKeys = null;
    }

    public List<Entity> entities() {
        return entitiesView;
    }

    public @Nullable Body find(int id) {
        return table[slotOf(id)];
    }

    /** Adds a new body, or after {@link #clear} an old one. Old ones must come oldest first. */
    void add(Body body) {
        if (body.serial == 0) {
            body.serial = ++created;
        }
        forgetIfKeyed(body);
        bodies.add(body);
        entities.add(body.entity);
        if (bodies.size() * 2 > table.length) {
            table = new Body[table.length * 2];
            bodies.forEach(this::index);
        } else {
            index(body);
        }
    }

    void remove(Body body) {
        forgetIfKeyed(body);
        int index = Collections.binarySearch(bodies, body, BY_AGE);
        bodies.remove(index);
        entities.remove(index);
        int slot = slotOf(body.id());
        table[slot] = null;
        // Whatever followed it in the run of full slots may now belong further forward.
        for (slot = next(slot); table[slot] != null; slot = next(slot)) {
            Body moved = Objects.requireNonNull(table[slot]);
            table[slot] = null;
            index(moved);
        }
    }

    void clear() {
        movedByKeys = null;
        bodies.clear();
        entities.clear();
        Arrays.fill(table, null);
    }

    private void forgetIfKeyed(Body body) {
        if (body.controller == Controller.KEYS) {
            movedByKeys = null;
        }
    }

    private void index(Body body) {
        table[slotOf(body.id())] = body;
    }

    private int slotOf(int id) {
        int slot = (id * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(table.length - 1);
        for (Body held = table[slot]; held != null && held.id() != id; held = table[slot]) {
            slot = next(slot);
        }
        return slot;
    }

    private int next(int slot) {
        return (slot + 1) & (table.length - 1);
    }
}
