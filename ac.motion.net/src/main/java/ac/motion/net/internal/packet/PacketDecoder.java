package ac.motion.net.internal.packet;

import ac.motion.api.spi.EventSink;
import ac.motion.net.internal.wire.Drop;
import ac.motion.net.internal.wire.WireLimits;
import ac.motion.net.internal.wire.WireReader;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Turns the packets of any number of connections into messages, in order of arrival and without duplicates. */
public final class PacketDecoder {
    /** A client talks to two or three servers at a time. */
    private static final int REMEMBERED_HANDSHAKES = 64;

    private final EventSink sink;
    private final Reassembler reassembler;
    private final Map<Connection, SequenceWindow> windows = new LinkedHashMap<>(16, 0.75f, true);
    private final Map<Connection, Handshake> handshakes = new LinkedHashMap<>(16, 0.75f, true);

    /** One direction of a connection. */
    private record Connection(PacketRoute route, int sender, int iteration) {}

    /** A decoder that tells the sink what it drops. */
    public PacketDecoder(EventSink sink) {
        this.sink = sink;
        reassembler = new Reassembler(sink);
    }

    /**
     * Hands on each message that a packet completes. A message is good only during the call that hands it on. Returns
     * false for a duplicate, which is routine and so is not reported.
     */
    public boolean decode(Packet packet, PacketRoute route, Consumer<WireReader> messages) {
        Connection connection = new Connection(route, packet.sender(), packet.iteration());
        Handshake handshake = packet.handshake();
        if (handshake != null && route.origin() != Origin.CLIENT) {
            restart(connection, handshake);
        }
        if (!packet.isKeyed() && !packet.hasFragments()) {
            return true;
        }
        SequenceWindow window = windows.computeIfAbsent(connection, absent -> new SequenceWindow());
        trim(windows, WireLimits.CONNECTIONS);
        if (packet.isKeyed() && !window.add(packet.sequence())) {
            return false;
        }
        for (Fragment fragment = packet.firstFragment(); fragment != null; fragment = fragment.next()) {
            if (!fragment.isSound()) {
                Drop.MALFORMED_FRAGMENT.report(sink, fragment.fault());
                break;
            }
            // The window stands for this life of the connection, so parts from an earlier life never join these.
            WireReader message = reassembler.add(window, fragment);
            if (message != null) {
                messages.accept(message);
            }
        }
        return true;
    }

    /** Reports the messages that will now never be whole. */
    public void finish() {
        reassembler.finish();
    }

    /** Servers use an address, port and id again, with numbers from the start. A repeated handshake changes nothing. */
    private void restart(Connection server, Handshake handshake) {
        if (!handshake.equals(handshakes.put(server, handshake))) {
            trim(handshakes, REMEMBERED_HANDSHAKES);
            windows.keySet().removeIf(old -> isEndedBy(old, server, handshake));
        }
    }

    private static boolean isEndedBy(Connection old, Connection server, Handshake handshake) {
        // Where only a packet's source is known, the id in its header is all that ties a client's half to the server's.
        if (old.route.origin() == Origin.UNKNOWN && old.sender == handshake.clientId()) {
            return true;
        }
        return server.route.host() == null
                ? old.route.host() == null && old.sender == server.sender
                : old.route.reaches(server.route);
    }

    /** Forgets the entry that has gone unused for the longest, if there is one too many. */
    private static void trim(Map<Connection, ?> map, int limit) {
        if (map.size() > limit) {
            map.remove(map.keySet().iterator().next());
        }
    }
}
