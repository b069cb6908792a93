package ac.motion.net.internal.packet;

import ac.motion.net.internal.wire.LittleEndian;
import ac.motion.net.internal.wire.WireWriter;
import java.util.ArrayList;
import java.util.List;

/** Cuts messages into fragments and fills packets with them, for one direction of a connection. */
public final class PacketEncoder {
    static final int FIRST_SEQUENCE = 2;

    private static final int MAX_PAYLOAD = Fragment.HEADER_BYTES + Fragment.FULL_BYTES;
    private static final int IN_WORLD = 0x03;
    private static final int ITERATION = 1;

    private final int sender;
    private final KeyStream keys;
    private final List<byte[]> packets = new ArrayList<>();
    private WireWriter payload = new WireWriter();
    private long sealed;
    private int messages;

    public PacketEncoder(int sender, int keySeed) {
        this.sender = sender;
        keys = new KeyStream(keySeed);
    }

    /** Adds a whole message, which is either a client's game action or a server's message about an object. */
    public void add(byte[] message, boolean isAction) {
        messages++;
        int count = (message.length + Fragment.FULL_BYTES - 1) / Fragment.FULL_BYTES;
        for (int part = 0; part < count; part++) {
            int from = part * Fragment.FULL_BYTES;
            int length = Math.min(Fragment.FULL_BYTES, message.length - from);
            if (payload.size() + Fragment.HEADER_BYTES + length > MAX_PAYLOAD) {
                seal();
            }
            payload.i32(messages).u16(messages).u8(0).u8(IN_WORLD);
            payload.u16(count).u16(Fragment.HEADER_BYTES + length).u16(part);
            payload.u16(isAction ? Fragment.ACTION_QUEUE : Fragment.OBJECT_QUEUE)
                    .bytes(message, from, length);
        }
    }

    /** The packets of all that has been added since the last call. */
    public List<byte[]> flush() {
        if (payload.size() > 0) {
            seal();
        }
        List<byte[]> flushed = List.copyOf(packets);
        packets.clear();
        return flushed;
    }

    private void seal() {
        WireWriter out = new WireWriter();
        out.i32((int) (FIRST_SEQUENCE + sealed))
                .i32(Packet.KEYED | Packet.HAS_FRAGMENTS)
                .i32(0);
        out.u16(sender).u16(0).u16(payload.size()).u16(ITERATION);
        byte[] packet = out.bytes(payload.toBytes()).toBytes();
        int checksum = Packet.parse(packet, 0, packet.length).checksumUnder(keys.key(sealed));
        LittleEndian.putI32(packet, Packet.CHECKSUM_AT, checksum);
        packets.add(packet);
        sealed++;
        payload = new WireWriter();
    }
}
