package ac.motion.net;

import ac.motion.net.internal.packet.PacketEncoder;
import java.util.List;

/**
 * Wraps messages in datagrams that {@link UdpTransport} reads, for one direction of a connection that carries nothing
 * else. It numbers game actions, messages and packets, cuts fragments and keys the checksums. It is not a network layer:
 * it has no handshake, acknowledgements or retransmission. Use it from one thread at a time.
 */
public final class PacketWriter {
    private final PacketEncoder packets;
    private int actions;

    /** A writer for a sender's id, from 0 to 65535, and the seed of its checksum keys. A handshake gives both. */
    public PacketWriter(int sender, int keySeed) {
        if (sender < 0 || sender > 0xFFFF) {
            throw new IllegalArgumentException("the sender's id is " + sender + ", but must be from 0 to 65535");
        }
        packets = new PacketEncoder(sender, keySeed);
    }

    /** The datagrams that carry these messages, in order. None is longer than 484 bytes. */
    public List<byte[]> wrap(List<GameMessage> messages) {
        for (GameMessage message : List.copyOf(messages)) {
            if (message.isAction()) {
                actions++;
            }
            packets.add(message.toBytes(actions), message.isAction());
        }
        return packets.flush();
    }
}
