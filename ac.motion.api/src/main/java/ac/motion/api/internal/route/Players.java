package ac.motion.api.internal.route;

import ac.motion.api.body.Controller;
import ac.motion.api.command.MotionResult;
import ac.motion.api.entity.Outcome;
import ac.motion.api.event.Input;
import ac.motion.api.event.Jump;
import ac.motion.api.event.Key;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.Skills;
import ac.motion.api.event.Stamp;
import ac.motion.api.internal.check.Require;
import ac.motion.api.internal.player.Jumps;
import ac.motion.api.internal.player.Keyboard;
import ac.motion.api.internal.sim.Body;
import ac.motion.api.internal.sim.Simulation;
import ac.motion.api.space.Position;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Applies what players do: the keys of one at this host, or the reports of one at a client. */
final class Players {
    /** A body that ends further than this from a reported position was blocked, in metres. */
    private static final float REACHED = 0.05f;

    /** No honest report is this many metres away, and a sweep across the world would hold up every other client. */
    private static final float LONGEST_REPORT = 500;

    private final Simulation sim;
    private final Connection connection;
    private final Keyboard keyboard;
    private final Jumps jumps;

    Players(Simulation sim, Connection connection, Keyboard keyboard, Jumps jumps) {
        this.sim = sim;
        this.connection = connection;
        this.keyboard = keyboard;
        this.jumps = jumps;
    }

    Outcome nameLocalPlayer(int id) {
        Body former = sim.roster().find(connection.localPlayer);
        if (former != null && former.id() != id && former.controller() == Controller.KEYS) {
            sim.roster().setController(former, Controller.SERVER);
        }
        connection.localPlayer = id;
        sim.setViewer(id);
        Body player = sim.roster().find(id);
        if (player != null && !connection.observing) {
            sim.roster().setController(player, Controller.KEYS);
        }
        return Outcome.APPLIED;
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
        if (claim(body)) {
            keyboard.adopt(body, input.keys());
            return Outcome.APPLIED;
        }
        Outcome outcome = follow(body, input, input.position(), input.grounded());
        if (wasFollowed(outcome) && body.stamps().isOlder(input.stamps(), Stamp.SERVER_CONTROL)) {
            // These keys crossed the host's own movement on the wire, which has overruled them at the client too.
            return Outcome.STALE;
        } else if (wasFollowed(outcome)) {
            body.interpreter().setStandingLongJump(input.standingLongJump());
            body.interpreter().adopt(input.keys());
        }
        return outcome;
    }

    Outcome jump(Body body, Jump jump) {
        if (claim(body)) {
            return jumps.jump(body, jump.extent()) ? Outcome.APPLIED : Outcome.REFUSED;
        }
        Outcome outcome = follow(body, jump, jump.position(), true);
        Vector3fc own = jump.velocity();
        if (!wasFollowed(outcome)) {
            return outcome;
        } else if (own == null) {
            return jumps.jump(body, jump.extent()) ? outcome : Outcome.REFUSED;
        }
        sim.orders().cancel(body, MotionResult.INTERRUPTED);
        sim.flight().jump(body, 0);
        sim.flight()
                .setVectors(body, body.position().fromOwnAxes(own.x(), own.y(), own.z(), new Vector3f()), Require.ZERO);
        body.stamps().increment(Stamp.VECTOR);
        return outcome;
    }

    /** Sweeps to a reported position. A report from before the latest teleport is stale. */
    Outcome follow(Body body, MotionEvent report, @Nullable Position position, boolean grounded) {
        if (body.controller() != Controller.REPORTS || !body.isPlaced()) {
            return Outcome.IGNORED;
        } else if (body.stamps().isOlder(report.stamps(), Stamp.TELEPORT)) {
            return Outcome.STALE;
        } else if (position == null) {
            return Outcome.APPLIED;
        }
        if (body.position().distanceTo(position) <= LONGEST_REPORT) {
            sim.mover().sweepTo(body, position, grounded);
        }
        float shortfall = body.position().distanceTo(position);
        sim.notices().reportFollowed(body.entity(), shortfall);
        return shortfall > REACHED ? Outcome.BLOCKED : Outcome.APPLIED;
    }

    private static boolean wasFollowed(Outcome outcome) {
        return outcome == Outcome.APPLIED || outcome == Outcome.BLOCKED;
    }

    /** Skills or keys for an entity that the server was moving make it a player at this host. Tells whether it is one. */
    private boolean claim(Body body) {
        if (body.controller() == Controller.SERVER && !connection.observing) {
            sim.roster().setController(body, Controller.KEYS);
            if (connection.localPlayer == 0) {
                nameLocalPlayer(body.id());
            }
        }
        return body.controller() == Controller.KEYS;
    }
}
