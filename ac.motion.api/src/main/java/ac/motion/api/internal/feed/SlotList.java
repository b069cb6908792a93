package ac.motion.api.internal.feed;

import java.util.Arrays;
import java.util.BitSet;

/** A set of small numbers that is quick to go through, however large they are. */
final class SlotList {
    private final BitSet listed = new BitSet();
    private int[] slots = new int[16];
    private int size;

    int size() {
        return size;
    }

    int get(int index) {
        return slots[index];
    }

    void add(int slot) {
        if (!listed.get(slot)) {
            listed.set(slot);
            if (size == slots.length) {
                slots = Arrays.copyOf(slots, 2 * size);
            }
            slots[size++] = slot;
        }
    }

    /** The last one takes its place. */
    void removeAt(int index) {
        listed.clear(slots[index]);
        slots[index] = slots[--size];
    }
}
