package ac.motion.api.internal.route;

import ac.motion.api.body.Controller;
import ac.motion.api.entity.Outcome;
import ac.motion.api.event.Input;
import ac.motion.api.event.Jump;
import ac.motion.api.event.Key;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.PositionReport;
import ac.motion.api.event.Skills;
import ac.motion.api.internal.body.ActiveArea;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Roster;
import ac.motion.api.internal.control.Policies;
import ac.motion.api.internal.player.Jumps;
import ac.motion.api.internal.player.Keyboard;
import java.util.List;

/** Applies what players do: the keys of one at this host. Those of one at a client go on to {@link ClientReports}. */
public final class Players {
    private final Roster roster;
    private final ActiveArea area;
    private final Connection connection;
    private final Policies policies;
    private final Keyboard keyboard;
    private final Jumps jumps;
    private final ClientReports reports;
    private final PortalSpace portalSpace;

    public Players(
            Roster roster,
            ActiveArea area,
            Connection connection,
            Policies policies,
            Keyboard keyboard,
            Jumps jumps,
            ClientReports reports,
            PortalSpace portalSpace) {
        this.portalSpace = portalSpace;
        this.roster = roster;
        this.area = area;
        this.connection = connection;
        this.policies = policies;
        this.keyboard = keyboard;
        this.jumps = jumps;
        this.reports = reports;
    }

    void nameLocalPlayer(int id) {
        Body former = roster.find(connection.localPlayer());
        if (former != null && former.id() != id && former.rules().hasLocalKeys()) {
            policies.assign(former, Controller.SERVER);
        }
        connection.setLocalPlayer(id);
        area.setViewer(id);
        Body player = roster.find(id);
        if (player != null) {
            takeKeysIfOwn(player);
        }
    }

    /** Gives the keys to a body if it is this client's own player, who has then entered the world. */
    void takeKeysIfOwn(Body body) {
        if (connection.isOwnPlayer(body.id())) {
            policies.assign(body, Controller.KEYS);
            portalSpace.reportArrival(body);
        }
    }

    void afterTick() {
        List<Body> byKeys = roster.movedByKeys();
        for (int i = 0; i < byKeys.size(); i++) {
            keyboard.afterTick(byKeys.get(i));
        }
    }

    Outcome skills(Body body, Skills skills) {
        claim(body);
        body.interpreter().setSkills(skills);
        return Outcome.APPLIED;
    }

    Outcome key(Body body, Key key) {
        if (!claim(body)) {
            return Outcome.IGNORED;
        }
        return keyboard.handle(body, key) ? Outcome.APPLIED : Outcome.REFUSED;
    }

    Outcome input(Body body, Input input) {
        if (!claim(body)) {
            return reports.input(body, input);
        }
        if (body.isDead()) {
            return Outcome.REFUSED;
        }
        keyboard.adopt(body, input.keys());
        return Outcome.APPLIED;
    }

    Outcome jump(Body body, Jump jump) {
        if (!claim(body)) {
            return reports.jump(body, jump);
        }
        return jumps.jump(body, jump.extent()) ? Outcome.APPLIED : Outcome.REFUSED;
    }

    void hostChanged(Body body, MotionEvent event) {
        reports.hostChanged(body, event);
    }

    Outcome position(Body body, PositionReport report) {
        return reports.follow(body, report, report.position(), report.grounded());
    }

    /** Skills or keys for an entity that the server was moving make it a player at this host. Tells whether it is one. */
    private boolean claim(Body body) {
        if (body.controller() == Controller.SERVER && !connection.isObserving()) {
            policies.assign(body, Controller.KEYS);
            if (connection.localPlayer() == 0) {
                nameLocalPlayer(body.id());
            }
        }
        return body.rules().hasLocalKeys();
    }
}
