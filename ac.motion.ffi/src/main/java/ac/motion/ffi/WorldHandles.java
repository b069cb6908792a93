package ac.motion.ffi;

import java.io.IOException;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** The open worlds. A handle is a serial number, which is never used again, above the index of a slot. */
final class WorldHandles {
    private static final int SLOT_BITS = 14;
    private static final int SLOTS = 1 << SLOT_BITS;

    private final AtomicReferenceArray<@Nullable OpenWorld> slots = new AtomicReferenceArray<>(SLOTS);
    private long serial;

    private record OpenWorld(long handle, HostedWorld hosted) {}

    /** Takes a world that the calling thread is in, and leaves it. */
    synchronized long add(HostedWorld hosted) {
        for (int slot = 0; slot < SLOTS; slot++) {
            if (slots.get(slot) == null) {
                long handle = (++serial << SLOT_BITS) | slot;
                hosted.leave();
                slots.set(slot, new OpenWorld(handle, hosted));
                return handle;
            }
        }
        hosted.world().close();
        throw new IllegalStateException(SLOTS + " worlds are open, which is the limit");
    }

    /** Gives the calling thread a world to itself, until it {@linkplain HostedWorld#leave leaves}. */
    HostedWorld enter(long handle) {
        OpenWorld open = slots.get(slotOf(handle));
        if (open == null || open.handle() != handle) {
            throw new CallFailure(CallStatus.STALE_HANDLE, "the world has been closed, or was never opened");
        }
        open.hosted().enter();
        return open.hosted();
    }

    /** The world is never left, so a thread that has just looked it up cannot enter it. */
    void close(long handle) throws IOException {
        HostedWorld hosted = enter(handle);
        slots.set(slotOf(handle), null);
        hosted.close();
    }

    private static int slotOf(long handle) {
        return (int) handle & (SLOTS - 1);
    }
}
