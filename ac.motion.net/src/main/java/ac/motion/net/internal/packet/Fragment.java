package ac.motion.net.internal.packet;

import ac.motion.net.internal.wire.LittleEndian;
import ac.motion.net.internal.wire.WireReader;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One part of a message, where it lies in a packet. Ask whether it is sound before anything else. */
final class Fragment {
    static final int HEADER_BYTES = 16;

    /** What every part but a message's last holds. */
    static final int FULL_BYTES = 448;

    static final int ACTION_QUEUE = 3;
    static final int OBJECT_QUEUE = 10;

    private static final int CONTROL_QUEUE = 2;
    private static final int INTERFACE_QUEUE = 9;

    private final byte[] data;
    private final int start;
    private final int packetEnd;

    Fragment(byte[] data, int start, int packetEnd) {
        this.data = data;
        this.start = start;
        this.packetEnd = packetEnd;
    }

    boolean isSound() {
        int room = packetEnd - start;
        return room >= HEADER_BYTES && size() >= HEADER_BYTES && size() <= room && part() < count();
    }

    /** Why it is not sound. */
    String fault() {
        int room = packetEnd - start;
        return room < HEADER_BYTES
                ? "a packet ends inside a fragment's header"
                : "a fragment claims to be part " + (part() + 1) + " of " + count() + " and to take " + size()
                        + " of the " + room + " bytes left";
    }

    /** All 64 bits of the message's id: retail servers use the low 32 over and over. */
    long messageId() {
        return LittleEndian.i64(data, start);
    }

    int count() {
        return LittleEndian.u16(data, start + 8);
    }

    int part() {
        return LittleEndian.u16(data, start + 12);
    }

    Origin origin() {
        return switch (LittleEndian.u16(data, start + 14)) {
            case CONTROL_QUEUE, ACTION_QUEUE -> Origin.CLIENT;
            case INTERFACE_QUEUE, OBJECT_QUEUE -> Origin.SERVER;
            default -> Origin.UNKNOWN;
        };
    }

    WireReader reader() {
        return new WireReader(data, start + HEADER_BYTES, size() - HEADER_BYTES);
    }

    byte[] copy() {
        return Arrays.copyOfRange(data, start + HEADER_BYTES, start + size());
    }

    int hash() {
        return Hash.of(data, start, HEADER_BYTES) + Hash.of(data, start + HEADER_BYTES, size() - HEADER_BYTES);
    }

    @Nullable
    Fragment next() {
        return start + size() < packetEnd ? new Fragment(data, start + size(), packetEnd) : null;
    }

    private int size() {
        return LittleEndian.u16(data, start + 10);
    }
}
