package ac.motion.net.internal.packet;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Checks the packets between one client and its servers, as far as the handshakes that it has seen give their keys. */
public final class ChecksumVerifier {
    /** A client talks to two or three servers at a time. */
    private static final int REMEMBERED = 16;

    private final Deque<Keys> newestFirst = new ArrayDeque<>();

    /** What a checksum says of its packet. */
    public enum Verdict {
        GOOD,
        BAD,
        UNVERIFIABLE
    }

    private record Keys(PacketRoute route, Handshake handshake, KeyStream server, KeyStream client) {}

    public Verdict verify(Packet packet, PacketRoute route) {
        Handshake handshake = packet.handshake();
        Keys keys = keysOf(route);
        if (handshake != null && (keys == null || !keys.handshake.equals(handshake))) {
            newestFirst.addFirst(new Keys(
                    route, handshake, new KeyStream(handshake.serverSeed()), new KeyStream(handshake.clientSeed())));
            if (newestFirst.size() > REMEMBERED) {
                newestFirst.removeLast();
            }
        }
        int key = 0;
        if (packet.isKeyed()) {
            if (keys == null) {
                return Verdict.UNVERIFIABLE;
            }
            KeyStream stream = route.origin() == Origin.SERVER ? keys.server : keys.client;
            long number = Integer.toUnsignedLong(packet.sequence()) - PacketEncoder.FIRST_SEQUENCE;
            if (!stream.reaches(number)) {
                return Verdict.UNVERIFIABLE;
            }
            key = stream.key(number);
        }
        return packet.checksumUnder(key) == packet.checksum() ? Verdict.GOOD : Verdict.BAD;
    }

    private @Nullable Keys keysOf(PacketRoute route) {
        for (Keys keys : newestFirst) {
            if (route.reaches(keys.route)) {
                return keys;
            }
        }
        return null;
    }
}
