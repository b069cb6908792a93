package ac.motion.api.internal.route;

import ac.motion.api.command.MotionResult;
import ac.motion.api.entity.Outcome;
import ac.motion.api.event.Input;
import ac.motion.api.event.Jump;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.Stamp;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.check.Require;
import ac.motion.api.internal.control.Policies;
import ac.motion.api.internal.managers.GroundEdges;
import ac.motion.api.internal.managers.Orders;
import ac.motion.api.internal.notice.Notices;
import ac.motion.api.internal.physics.Flight;
import ac.motion.api.internal.player.Jumps;
import ac.motion.api.internal.report.Following;
import ac.motion.api.space.Position;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Applies what a client reports of its own player: positions, keys and jumps. */
public final class ClientReports {
    private final Following following;
    private final Jumps jumps;
    private final Orders orders;
    private final GroundEdges groundEdges;
    private final Flight flight;
    private final Notices notices;

    public ClientReports(
            Following following, Jumps jumps, Orders orders, GroundEdges groundEdges, Flight flight, Notices notices) {
        this.following = following;
        this.jumps = jumps;
        this.orders = orders;
        this.groundEdges = groundEdges;
        this.flight = flight;
        this.notices = notices;
    }

    void hostChanged(Body body, MotionEvent event) {
        following.hostChanged(body, event);
    }

    Outcome input(Body body, Input input) {
        Outcome outcome = follow(body, input, input.position(), input.grounded());
        // A client that is pulled back keeps its keys, and does not send them again.
        boolean keysCount = wasFollowed(outcome)
                || (outcome == Outcome.STALE && !body.stamps().isOlder(input.stamps(), Stamp.TELEPORT));
        if (keysCount && body.stamps().isOlder(input.stamps(), Stamp.SERVER_CONTROL)) {
            // These keys crossed the host's own movement on the wire, which has overruled them at the client too.
            return Outcome.STALE;
        } else if (keysCount) {
            if (body.isDead()) {
                return Outcome.REFUSED;
            }
            if (outcome == Outcome.STALE && !following.admits(body, input, null, input.grounded())) {
                return Outcome.REFUSED;
            }
            body.interpreter().setStandingLongJump(input.standingLongJump());
            body.interpreter().adopt(input.keys());
        }
        return outcome;
    }

    Outcome jump(Body body, Jump jump) {
        Outcome outcome = follow(body, jump, jump.position(), true);
        Vector3fc own = jump.velocity();
        if (!wasFollowed(outcome)) {
            return outcome;
        } else if (own == null || body.isDead()) {
            return jumps.jump(body, jump.extent()) ? outcome : Outcome.REFUSED;
        }
        if (body.order() != null) {
            orders.cancel(body, MotionResult.INTERRUPTED);
            // A client that had heard of the order has ended it too. Telling it so would take control from its keys.
            body.interpreter().setAutonomous(!body.stamps().isOlder(jump.stamps(), Stamp.SERVER_CONTROL));
        }
        groundEdges.jump(body, 0);
        flight.setVectors(body, body.position().fromOwnAxes(own.x(), own.y(), own.z(), new Vector3f()), Require.ZERO);
        body.stamps().increment(Stamp.VECTOR);
        return outcome;
    }

    /**
     * Takes the body to a reported position, unless the referee refuses. A report from before the latest teleport or
     * forced position is stale.
     */
    Outcome follow(Body body, MotionEvent report, @Nullable Position position, boolean grounded) {
        if (!Policies.of(body).hasOwnClient() || !body.isPlaced()) {
            return Outcome.IGNORED;
        } else if (body.stamps().isOlder(report.stamps(), Stamp.TELEPORT)
                || body.stamps().wasOverruled(report.stamps())) {
            return Outcome.STALE;
        } else if (!following.admits(body, report, position, grounded)) {
            return Outcome.REFUSED;
        } else if (position == null) {
            return Outcome.APPLIED;
        }
        float shortfall = following.follow(body, report, position, grounded);
        notices.reportFollowed(body.entity(), shortfall);
        return shortfall > Following.REACHED ? Outcome.BLOCKED : Outcome.APPLIED;
    }

    private static boolean wasFollowed(Outcome outcome) {
        return outcome == Outcome.APPLIED || outcome == Outcome.BLOCKED;
    }
}
