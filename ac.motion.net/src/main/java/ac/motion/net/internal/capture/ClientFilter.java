package ac.motion.net.internal.capture;

import ac.motion.net.internal.packet.Origin;
import ac.motion.net.internal.packet.Packet;
import ac.motion.net.internal.packet.PacketRoute;
import ac.motion.net.internal.wire.BadInput;
import ac.motion.net.internal.wire.Drop;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Picks one client's packets out of a capture, and tells which way each goes. The choice is final once that client has
 * sent or got a message, so that a launcher that only asks whether a server is up is not taken for the player.
 *
 * <p>A login from another port of the client's machine is the same client again if the old port has fallen silent, and
 * otherwise a second client.
 */
final class ClientFilter {
    private static final int NAMED_CLIENTS = 8;

    private final WantedTraffic selection;
    private final UpcomingRecords upcoming;
    private final Report report;
    private final Set<Endpoint> others = new HashSet<>();
    private @Nullable Endpoint client;
    private boolean settled;
    private boolean clientHasSent;

    /** The port of the login before, to which a server goes on sending for a while. */
    private @Nullable Endpoint former;

    /** A packet of the client, and the way that it came. */
    record Routed(Packet packet, PacketRoute route, boolean isNewLogin) {}

    ClientFilter(WantedTraffic selection, UpcomingRecords upcoming, Report report) {
        this.upcoming = upcoming;
        this.selection = selection;
        this.report = report;
    }

    /** The client's packet in a datagram, or null if it is other traffic. Throws {@link BadInput} if it is malformed. */
    @Nullable
    Routed pick(byte[] data, Datagram datagram) throws Refusal {
        boolean fromServerPort = selection.isServerPort(datagram.source().port());
        boolean toServerPort = selection.isServerPort(datagram.destination().port());
        if (selection.serverPort() != 0 && !fromServerPort && !toServerPort) {
            return null;
        }
        Origin origin = datagram.source().equals(client)
                ? Origin.CLIENT
                : datagram.destination().equals(client) ? Origin.SERVER : Origin.UNKNOWN;
        boolean fits = Packet.fits(data, datagram.offset(), datagram.length());
        if (origin != Origin.UNKNOWN && (fits || fromServerPort != toServerPort)) {
            return routed(Packet.parse(data, datagram.offset(), datagram.length()), datagram, origin, false);
        }
        Packet packet = fits ? parseOrNull(data, datagram) : null;
        if (packet == null) {
            return null;
        }
        origin = fromServerPort == toServerPort ? packet.origin() : fromServerPort ? Origin.SERVER : Origin.CLIENT;
        if (origin == Origin.UNKNOWN) {
            return null;
        }
        Endpoint candidate = origin == Origin.CLIENT ? datagram.source() : datagram.destination();
        if (packet.opensConnection() && isClientAgain(candidate)) {
            former = client;
            client = candidate;
            return routed(packet, datagram, origin, true);
        }
        return adopt(candidate) ? routed(packet, datagram, origin, false) : null;
    }

    /** Where a capture holds only the server's half, a client counts as silent once nothing more is sent to it. */
    private boolean isClientAgain(Endpoint candidate) throws Refusal {
        return settled
                && client != null
                && candidate.address() == client.address()
                && selection.allows(candidate)
                && !others.contains(candidate)
                && !upcoming.appearsSoon(client, clientHasSent);
    }

    private boolean adopt(Endpoint candidate) {
        if (!settled && selection.allows(candidate)) {
            client = candidate;
            return true;
        }
        report.count(Drop.OTHER_CLIENT.phrase());
        if (!candidate.equals(former) && others.size() < NAMED_CLIENTS && others.add(candidate)) {
            if (selection.allows(candidate)) {
                report.warn(
                        "client " + candidate, "the client " + candidate + " is left out; only " + client + " is read");
            } else {
                report.hint("there is a client " + candidate);
            }
        }
        return false;
    }

    private Routed routed(Packet packet, Datagram datagram, Origin origin, boolean isNewLogin) {
        settled |= packet.hasFragments();
        clientHasSent |= origin == Origin.CLIENT;
        Endpoint server = origin == Origin.SERVER ? datagram.source() : datagram.destination();
        return new Routed(packet, new PacketRoute(server.address(), server.port(), origin), isNewLogin);
    }

    private static @Nullable Packet parseOrNull(byte[] data, Datagram datagram) {
        try {
            return Packet.parse(data, datagram.offset(), datagram.length());
        } catch (BadInput otherTraffic) {
            return null;
        }
    }
}
