package ac.motion.api.internal.engine;

import ac.motion.api.internal.check.Require;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** What other threads have handed in, in the order of its arrival. This is the only state that threads share. */
final class Inbox {
    private static final int MAX_UNIT_BYTES = 1 << 20;
    private static final int MAX_ITEMS = 1 << 20;
    private static final int MAX_BYTES = 64 << 20;

    private List<Runnable> filling = new ArrayList<>();
    private List<Runnable> draining = new ArrayList<>();
    private long bytes;
    private boolean used;

    static ByteBuffer copyOf(ByteBuffer unit) {
        Require.count("the number of bytes", unit.remaining(), 0, MAX_UNIT_BYTES);
        return ByteBuffer.allocate(unit.remaining()).put(unit.duplicate()).flip();
    }

    synchronized void add(Runnable item, int size) {
        if (filling.size() == MAX_ITEMS || bytes + size > MAX_BYTES) {
            throw new IllegalStateException("The world's inbox is full, with " + filling.size() + " items of " + bytes
                    + " bytes. Is advance being called?");
        }
        filling.add(item);
        bytes += size;
        used = true;
    }

    /** Whether anything has ever been handed in. */
    synchronized boolean isUsed() {
        return used;
    }

    /** Runs what has come so far. What comes meanwhile waits, so that no sender can hold up a frame for ever. */
    void drain() {
        List<Runnable> items = swap();
        try {
            for (int i = 0; i < items.size(); i++) {
                items.get(i).run();
            }
        } finally {
            items.clear();
        }
    }

    private synchronized List<Runnable> swap() {
        List<Runnable> full = filling;
        filling = draining;
        draining = full;
        bytes = 0;
        return full;
    }
}
