package ac.motion.net.internal.packet;

import ac.motion.api.space.CellId;
import ac.motion.net.internal.wire.BadInput;
import ac.motion.net.internal.wire.Drop;
import ac.motion.net.internal.wire.LittleEndian;
import org.jspecify.annotations.Nullable;

/** A packet's header, and where its parts lie in a datagram. It is good only while that datagram's bytes are. */
public final class Packet {
    static final int HEADER_BYTES = 20;
    static final int CHECKSUM_AT = 8;
    static final int KEYED = 0x2;
    static final int HAS_FRAGMENTS = 0x4;

    private static final int RETRANSMISSION = 0x1;
    private static final int LOGIN_REQUEST = 0x10000;
    private static final int CONNECT_REQUEST = 0x40000;
    private static final int LOGIN_ERROR = 0x800000;
    private static final int SIZE_AT = 16;

    private final byte[] data;
    private final int start;
    private final int end;
    private final int flags;
    private int fragmentsAt;
    private int connectRequestAt = -1;

    private Packet(byte[] data, int start, int end) {
        this.data = data;
        this.start = start;
        this.end = end;
        flags = LittleEndian.i32(data, start + 4);
        fragmentsAt = start + HEADER_BYTES;
    }

    /** Reads a datagram's headers, or throws {@link BadInput}. */
    public static Packet parse(byte[] data, int offset, int length) {
        if (length < HEADER_BYTES) {
            throw malformed("a datagram of " + length + " bytes is too short for a packet");
        }
        int size = LittleEndian.u16(data, offset + SIZE_AT);
        if (size > length - HEADER_BYTES) {
            throw malformed("a packet claims " + size + " bytes, but has " + (length - HEADER_BYTES));
        }
        Packet packet = new Packet(data, offset, offset + HEADER_BYTES + size);
        packet.skipOptionalHeaders();
        return packet;
    }

    /** Whether a datagram is exactly as long as a packet's header would say, which other traffic seldom is. */
    public static boolean fits(byte[] data, int offset, int length) {
        return length >= HEADER_BYTES && LittleEndian.u16(data, offset + SIZE_AT) == length - HEADER_BYTES;
    }

    /** Whether the packet carries any part of a message. */
    public boolean hasFragments() {
        return (flags & HAS_FRAGMENTS) != 0 && fragmentsAt < end;
    }

    /** Whether this is a client's request to log in, or a server's offer of a connection. */
    public boolean opensConnection() {
        return (flags & (CONNECT_REQUEST | LOGIN_REQUEST)) != 0;
    }

    /** The end that sent this, as far as its content tells. */
    public Origin origin() {
        if (opensConnection()) {
            return (flags & LOGIN_REQUEST) != 0 ? Origin.CLIENT : Origin.SERVER;
        }
        Origin origin = Origin.UNKNOWN;
        for (Fragment fragment = firstFragment();
                fragment != null && fragment.isSound() && origin == Origin.UNKNOWN;
                fragment = fragment.next()) {
            origin = fragment.origin();
        }
        return origin;
    }

    int sequence() {
        return LittleEndian.i32(data, start);
    }

    int sender() {
        return LittleEndian.u16(data, start + 12);
    }

    int iteration() {
        return LittleEndian.u16(data, start + 18);
    }

    boolean isKeyed() {
        return (flags & KEYED) != 0;
    }

    @Nullable
    Handshake handshake() {
        return connectRequestAt < 0
                ? null
                : new Handshake(
                        LittleEndian.i32(data, connectRequestAt + 16),
                        LittleEndian.i32(data, connectRequestAt + 20),
                        LittleEndian.i32(data, connectRequestAt + 24));
    }

    @Nullable
    Fragment firstFragment() {
        return hasFragments() ? new Fragment(data, fragmentsAt, end) : null;
    }

    /** The checksum that the header holds. */
    int checksum() {
        return LittleEndian.i32(data, start + CHECKSUM_AT);
    }

    /** The checksum that the packet should have under a key, which is 0 if it is not keyed. */
    int checksumUnder(int key) {
        int header = Hash.of(data, start, HEADER_BYTES) - checksum() + 0xBADD70DD;
        int payload = Hash.of(data, start + HEADER_BYTES, fragmentsAt - start - HEADER_BYTES);
        for (Fragment fragment = firstFragment(); fragment != null && fragment.isSound(); fragment = fragment.next()) {
            payload += fragment.hash();
        }
        return header + (payload ^ key);
    }

    private void skipOptionalHeaders() {
        for (int left = flags & ~(RETRANSMISSION | KEYED | HAS_FRAGMENTS); left != 0; left &= left - 1) {
            int flag = Integer.lowestOneBit(left);
            long bytes = optionalHeaderBytes(flag);
            if (bytes > end - fragmentsAt) {
                throw malformed("a packet ends inside its optional header " + CellId.format(flag));
            }
            if (flag == CONNECT_REQUEST) {
                connectRequestAt = fragmentsAt;
            }
            fragmentsAt += (int) bytes;
        }
    }

    private long optionalHeaderBytes(int flag) {
        return switch (flag) {
            case 0x400, 0x8000 -> 0; // Empty; Disconnect.
            case 0x4000, 0x2000000 -> 4; // Ack; EchoRequest.
            case 0x8000000 -> 6; // Flow.
            case 0x100, 0x20000, 0x80000 -> 8; // ServerSwitch; WorldLoginRequest; ConnectResponse.
            case 0x100000, 0x200000, 0x400000 -> 8; // NetError; NetErrorDisconnect; Command.
            case 0x1000000, 0x4000000 -> 8; // TimeSync; EchoResponse.
            case 0x200 -> 16; // LogonServerAddress.
            case 0x800, CONNECT_REQUEST -> 32; // Referral.
            case 0x1000, 0x2000 -> sequenceListBytes(); // RequestRetransmit; RejectRetransmit.
            case LOGIN_REQUEST -> end - fragmentsAt; // It holds the password, and is never looked into.
            case LOGIN_ERROR -> end - fragmentsAt; // Only GDLE sends it, in a packet of its own.
            default -> throw malformed("a packet has the unknown flag " + CellId.format(flag));
        };
    }

    private long sequenceListBytes() {
        return end - fragmentsAt < 4 ? 4 : 4 + 4 * Integer.toUnsignedLong(LittleEndian.i32(data, fragmentsAt));
    }

    private static BadInput malformed(String detail) {
        return new BadInput(Drop.MALFORMED_PACKET, detail);
    }
}
