package ac.motion.interp;

import ac.motion.api.space.Pose;
import ac.motion.api.space.PositionView;
import ac.motion.api.state.StateHash;
import java.util.Arrays;

/** A queue of positions that reuses its storage, and has only as much as it has ever needed. */
final class Waypoints {
    private static final Pose[] NONE = {};

    private Pose[] slots = NONE;
    private int size;

    int size() {
        return size;
    }

    boolean isEmpty() {
        return size == 0;
    }

    Pose first() {
        return slots[0];
    }

    Pose last() {
        return slots[size - 1];
    }

    /** Appends a copy of a position, and returns that copy. */
    Pose add(PositionView position) {
        if (size == slots.length) {
            slots = Arrays.copyOf(slots, Math.max(2, 2 * size));
            for (int i = size; i < slots.length; i++) {
                slots[i] = new Pose();
            }
        }
        return slots[size++].set(position);
    }

    void removeFirst() {
        Pose spare = slots[0];
        System.arraycopy(slots, 1, slots, 0, --size);
        slots[size] = spare;
    }

    void removeLast() {
        size--;
    }

    void clear() {
        size = 0;
    }

    void addAll(Waypoints other) {
        for (int i = 0; i < other.size; i++) {
            add(other.slots[i]);
        }
    }

    void hash(StateHash hash) {
        hash.add(size);
        for (int i = 0; i < size; i++) {
            hash.add(slots[i]);
        }
    }
}
