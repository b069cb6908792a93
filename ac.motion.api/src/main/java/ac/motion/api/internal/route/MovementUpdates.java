package ac.motion.api.internal.route;

import ac.motion.api.command.HoldKey;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.MotionResult;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Outcome;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.Stamp;
import ac.motion.api.event.VectorUpdate;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.StampSet;
import ac.motion.api.internal.control.Policies;
import ac.motion.api.internal.interpreter.Interpreter;
import ac.motion.api.internal.managers.Contributors;
import ac.motion.api.internal.managers.NewOrders;
import ac.motion.api.internal.managers.Orders;
import ac.motion.api.internal.physics.Flight;

/** Applies a server's movements and vectors to an entity that exists. */
public final class MovementUpdates {
    private final Orders orders;
    private final NewOrders newOrders;
    private final Contributors contributors;
    private final Flight flight;

    public MovementUpdates(Orders orders, NewOrders newOrders, Contributors contributors, Flight flight) {
        this.orders = orders;
        this.newOrders = newOrders;
        this.contributors = contributors;
        this.flight = flight;
    }

    /** Retail: {@code SetObjectMovement}. */
    Outcome movement(Body body, MovementUpdate update) {
        StampSet stored = body.stamps();
        if (!stored.advance(update.stamps(), Stamp.MOVEMENT) || stored.isOlder(update.stamps(), Stamp.SERVER_CONTROL)) {
            return Outcome.STALE;
        }
        stored.store(update.stamps(), Stamp.SERVER_CONTROL);
        if (!Policies.of(body).admitMovement(body, update)) {
            return Outcome.IGNORED;
        }
        takeState(body, update.movement(), update.autonomous());
        contributors.movementChanged(body);
        return takeOrder(body, update.movement()) ? Outcome.APPLIED : Outcome.IGNORED;
    }

    Outcome vectors(Body body, VectorUpdate update) {
        if (!body.stamps().advance(update.stamps(), Stamp.VECTOR)) {
            return Outcome.STALE;
        } else if (!Policies.of(body).followsUpdates()) {
            return Outcome.IGNORED;
        }
        flight.setVectors(body, update.velocity(), update.omega());
        contributors.movementChanged(body);
        return Outcome.APPLIED;
    }

    /** Gives a new body the motions and the velocity of its description, before it is placed. */
    void start(Body body, Spawn spawn) {
        Movement movement = spawn.movement();
        if (movement != null) {
            takeState(body, movement, spawn.autonomous());
        }
        flight.setVectors(body, spawn.velocity(), spawn.omega());
    }

    /** The part of a movement that needs a position. Returns false if it is an order that nothing can carry out. */
    boolean takeOrder(Body body, Movement movement) {
        if (movement.kind() == Movement.Kind.STATE && movement.target() != 0) {
            contributors.stick(body, movement.target());
        }
        return movement.kind() == Movement.Kind.STATE
                || movement.kind() == Movement.Kind.OTHER
                || newOrders.give(body, movement);
    }

    /** The part of a movement that needs no position. Retail: {@code unpack_movement}. */
    private void takeState(Body body, Movement movement, boolean autonomous) {
        Interpreter interpreter = body.interpreter();
        interpreter.setAutonomous(autonomous);
        orders.cancel(body, MotionResult.INTERRUPTED);
        contributors.unstick(body);
        MotionCommand style = movement.style();
        if (style != null
                && style.isStyle()
                && !style.equals(interpreter.played().style())) {
            interpreter.startRaw(style, 1, HoldKey.CURRENT, 0);
        }
        if (movement.kind() == Movement.Kind.STATE) {
            if (Policies.of(body).heedsLongJumpAtOnce()) {
                interpreter.setStandingLongJump(movement.standingLongJump());
            }
            interpreter.adopt(movement.state());
            interpreter.setStandingLongJump(movement.standingLongJump());
        }
    }
}
