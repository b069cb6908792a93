package ac.motion.api.internal.feed;

import ac.motion.api.command.Movement;
import ac.motion.api.internal.body.ActiveArea;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Roster;
import ac.motion.api.internal.navigate.Navigation;
import ac.motion.api.space.Position;

/** Puts what a body is doing into the movement that makes a client do the same. */
final class Movements {
    private final Roster roster;
    private final ActiveArea area;

    Movements(Roster roster, ActiveArea area) {
        this.roster = roster;
        this.area = area;
    }

    /** An order carries the stance, and something to fall back on for a client that does not know its target. */
    Movement of(Body body) {
        Movement order = Navigation.orderForClients(body);
        if (area.isAsleep(body)) {
            // No message says that a body sleeps, so clients are told that it stands, sits or lies where it is.
            return Movement.of(body.interpreter().played().atRest());
        } else if (order == null) {
            return stateOf(body);
        }
        Movement.Builder sent = order.toBuilder().style(body.entity().style());
        Body target = roster.find(order.target());
        if (target != null && target.isPlaced() && order.kind() == Movement.Kind.MOVE_TO_ENTITY) {
            sent.destination(Position.copyOf(target.position()));
        } else if (target != null && order.kind() == Movement.Kind.TURN_TO_ENTITY) {
            sent.targetHeading(body.position().bearingTo(target.position()));
        }
        return sent.build();
    }

    /** Its motions and actions, without the order that may have started them. */
    static Movement stateOf(Body body) {
        return Movement.of(body.interpreter().played().toInterpretedState()).toBuilder()
                .standingLongJump(body.interpreter().isStandingLongJump())
                .target(body.stuckTo())
                .build();
    }

    static boolean hasTarget(Body body) {
        Movement order = Navigation.orderForClients(body);
        return order == null ? body.stuckTo() != 0 : order.target() != 0;
    }

    /** A reporting player's own client takes no notice of these, and would lose control to any other. */
    static boolean isAutonomous(Body body) {
        return body.interpreter().isAutonomous() && body.order() == null;
    }
}
