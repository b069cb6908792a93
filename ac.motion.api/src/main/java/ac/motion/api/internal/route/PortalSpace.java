package ac.motion.api.internal.route;

import ac.motion.api.entity.Outcome;
import ac.motion.api.event.PortalEntry;
import ac.motion.api.event.Stamp;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Roster;
import ac.motion.api.internal.notice.Notices;
import java.util.function.Consumer;

/** Tells listeners when the local player enters and leaves the tunnel that a client shows during a teleport, and the server when it has arrived. */
public final class PortalSpace {
    private final Connection connection;
    private final Roster roster;
    private final Notices notices;
    private final Consumer<Body> tellServer;

    public PortalSpace(Connection connection, Roster roster, Notices notices, Consumer<Body> tellServer) {
        this.tellServer = tellServer;
        this.connection = connection;
        this.roster = roster;
        this.notices = notices;
    }

    Outcome enter(PortalEntry entry) {
        Body player = roster.find(connection.localPlayer());
        if (player == null) {
            return Outcome.IGNORED;
        } else if (player.stamps().isOlder(entry.stamps(), Stamp.TELEPORT)) {
            return Outcome.STALE;
        }
        if (!connection.isInPortalSpace()) {
            connection.setInPortalSpace(true);
            notices.enteredPortalSpace(player.entity());
        }
        return Outcome.APPLIED;
    }

    /** Hears that a body has teleported or is no longer hidden. */
    void arrive(Body body) {
        if (connection.isInPortalSpace() && body.id() == connection.localPlayer()) {
            connection.setInPortalSpace(false);
            notices.leftPortalSpace(body.entity());
            reportArrival(body);
        }
    }

    /** A login also ends in portal space, although no message announces it. A capture's player is not ours to report. */
    void reportArrival(Body body) {
        if (connection.isOwnPlayer(body.id())) {
            tellServer.accept(body);
        }
    }
}
