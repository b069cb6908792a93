package ac.motion.net;

import ac.motion.api.spi.Decoder;
import ac.motion.api.spi.EventSink;
import ac.motion.api.spi.TransportDecoder;
import ac.motion.net.internal.packet.Origin;
import ac.motion.net.internal.packet.Packet;
import ac.motion.net.internal.packet.PacketDecoder;
import ac.motion.net.internal.packet.PacketRoute;
import ac.motion.net.internal.wire.BadInput;
import ac.motion.net.internal.wire.WireLimits;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The {@code ac-udp} transport. It takes one datagram at a time, drops duplicates, joins fragments, and decodes the
 * messages as {@link MessageTransport} does. Connections are told apart by the source, if one is given, and by the
 * packet's header.
 *
 * <p>It only listens: it sends no acknowledgements, asks for nothing again and does not verify checksums.
 */
public final class UdpTransport implements TransportDecoder {
    /** The transport's id. */
    public static final String ID = "ac-udp";

    private final CommandNumbering numbering;

    /** A transport for the last retail client and the emulators, like the one that a world finds by itself. */
    public UdpTransport() {
        this(CommandNumbering.CLIENT_2017);
    }

    /** A transport for another numbering, to hand to a world. */
    public UdpTransport(CommandNumbering numbering) {
        this.numbering = Objects.requireNonNull(numbering, "numbering");
    }

    @Override
    public String id() {
        return ID;
    }

    @Override
    public Decoder open(EventSink sink) {
        return new Datagrams(new LiveMessages(sink, numbering));
    }

    private static final class Datagrams implements Decoder {
        private final LiveMessages messages;
        private final PacketDecoder packets;

        Datagrams(LiveMessages messages) {
            this.messages = messages;
            packets = new PacketDecoder(messages);
        }

        @Override
        public void decode(ByteBuffer buffer, @Nullable SocketAddress source) {
            messages.comeFrom(source);
            byte[] bytes = messages.copy(buffer, "a datagram", WireLimits.DATAGRAM_BYTES);
            if (bytes == null) {
                return;
            }
            try {
                packets.decode(Packet.parse(bytes, 0, bytes.length), routeOf(source), messages::decode);
            } catch (BadInput bad) {
                bad.reason().report(messages, bad.detail());
            }
        }

        @Override
        public void close() {
            messages.comeFrom(null);
            packets.finish();
        }

        private static PacketRoute routeOf(@Nullable SocketAddress source) {
            if (source instanceof InetSocketAddress address) {
                return new PacketRoute(
                        address.isUnresolved() ? address.getHostString() : address.getAddress(),
                        address.getPort(),
                        Origin.UNKNOWN);
            }
            return new PacketRoute(source, 0, source instanceof PlayerConnection ? Origin.CLIENT : Origin.UNKNOWN);
        }
    }
}
