package ac.motion.net.internal.capture;

import ac.motion.net.internal.wire.BadInput;
import ac.motion.net.internal.wire.Drop;
import org.jspecify.annotations.Nullable;

/** A UDP datagram, where it lies in a record. */
record Datagram(Endpoint source, Endpoint destination, int offset, int length) {
    private static final int IPV4 = 0x0800;
    private static final int UDP = 17;
    private static final int LEAST_IP_HEADER = 20;
    private static final int UDP_HEADER = 8;
    private static final int NOT_IPV4 = -1;

    /**
     * The datagram in a record, or null if it holds something else. The IP length and both checksums are not looked
     * at, since in-game loggers leave them at zero.
     */
    static @Nullable Datagram in(CaptureRecord record) {
        if (record.fault != null) {
            throw new BadInput(Drop.DAMAGED_RECORD, record.fault);
        }
        byte[] data = record.data;
        int ip = ipOffset(record);
        if (ip == NOT_IPV4 || record.length - ip < LEAST_IP_HEADER) {
            return null;
        }
        int udp = ip + 4 * (data[ip] & 0xF);
        boolean isFragment = (u16(record, ip + 6) & 0x3FFF) != 0;
        if ((data[ip] & 0xF0) != 0x40 || data[ip + 9] != UDP || isFragment || udp < ip + LEAST_IP_HEADER) {
            return null;
        }
        int length = Math.min(u16(record, udp + 4), record.length - udp) - UDP_HEADER;
        return length < 0
                ? null
                : new Datagram(
                        endpoint(record, ip + 12, udp), endpoint(record, ip + 16, udp + 2), udp + UDP_HEADER, length);
    }

    private static int ipOffset(CaptureRecord record) {
        return switch (record.linkType) {
            case 1 -> afterEtherType(record, 12); // Ethernet.
            case 0, 108 -> isInternetFamily(record) ? 4 : NOT_IPV4; // Loopback.
            case 101, 228 -> 0; // Raw IP.
            case 113 -> afterEtherType(record, 14); // Linux cooked.
            case 276 -> u16(record, 0) == IPV4 ? 20 : NOT_IPV4; // Linux cooked, version 2.
            default -> throw new BadInput(Drop.UNKNOWN_LINK, "link type " + record.linkType + " is not supported");
        };
    }

    private static int afterEtherType(CaptureRecord record, int typeAt) {
        int at = typeAt;
        while (u16(record, at) == 0x8100 || u16(record, at) == 0x88A8) {
            at += 4; // A VLAN tag.
        }
        return u16(record, at) == IPV4 ? at + 2 : NOT_IPV4;
    }

    private static boolean isInternetFamily(CaptureRecord record) {
        int family = i32(record, 0);
        return family == 2 || Integer.reverseBytes(family) == 2;
    }

    private static Endpoint endpoint(CaptureRecord record, int addressAt, int portAt) {
        return new Endpoint(i32(record, addressAt), u16(record, portAt));
    }

    private static int i32(CaptureRecord record, int at) {
        return (u16(record, at) << 16) | u16(record, at + 2);
    }

    /** A big-endian number, or 0 past the end of the record. */
    private static int u16(CaptureRecord record, int at) {
        return at + 2 > record.length ? 0 : ((record.data[at] & 0xFF) << 8) | (record.data[at + 1] & 0xFF);
    }
}
