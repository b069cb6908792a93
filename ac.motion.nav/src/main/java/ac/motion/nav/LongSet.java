package ac.motion.nav;

/** A set of well-mixed numbers other than 0, without boxes. A search asks it several times for each lead. */
final class LongSet {
    private long[] slots;
    private int size;

    LongSet() {
        slots = new long[64];
    }

    LongSet(LongSet other) {
        slots = other.slots.clone();
        size = other.size;
    }

    boolean contains(long value) {
        return slots[slotOf(value)] != 0;
    }

    void add(long value) {
        int slot = slotOf(value);
        size += slots[slot] == 0 ? 1 : 0;
        slots[slot] = value;
        if (2 * size > slots.length) {
            long[] old = slots;
            slots = new long[4 * old.length];
            for (long kept : old) {
                if (kept != 0) {
                    slots[slotOf(kept)] = kept;
                }
            }
        }
    }

    private int slotOf(long value) {
        int slot = (int) (value >>> 32) & (slots.length - 1);
        while (slots[slot] != 0 && slots[slot] != value) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }
}
