package ac.motion.api.internal.feed;

import ac.motion.api.body.Controller;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.Attach;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.Pickup;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Remove;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.Stamp;
import ac.motion.api.event.Stamps;
import ac.motion.api.event.StateUpdate;
import ac.motion.api.event.VectorUpdate;
import ac.motion.api.internal.body.ActiveArea;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Clock;
import ac.motion.api.internal.body.Roster;
import ac.motion.api.space.Position;
import java.util.List;
import java.util.function.Consumer;

/** Compares a body with what has been announced of it, and puts the difference into stamped events. */
final class Announcer {
    private final Clock clock;
    private final ActiveArea area;
    private final Movements movements;
    private final double interval;

    Announcer(Roster roster, Clock clock, ActiveArea area, double interval) {
        this.clock = clock;
        this.area = area;
        this.interval = interval;
        movements = new Movements(roster, area);
    }

    /** Takes a body as it now is for announced. Its creation must follow. */
    Announced begin(Body body) {
        body.beginSending();
        return new Announced(clock, area, body, interval);
    }

    /** If the body has a target, {@link #movementOf} must follow, once that has been created too. */
    Spawn creationOf(Announced known) {
        Body body = known.body;
        Entity holder = body.entity().parent();
        Stamps stamps = known.select(Stamp.values());
        if (Movements.hasTarget(body)) {
            // Its movement follows with the present stamp, and must count as newer.
            stamps = stamps.with(Stamp.MOVEMENT, (stamps.get(Stamp.MOVEMENT) - 1) & 0xFFFF);
        }
        return body.description().toBuilder()
                .stamps(stamps)
                .controller(Controller.SERVER)
                .replaces(false)
                .position(body.isPlaced() ? Position.copyOf(body.position()) : null)
                .physicsState(body.physicsState())
                .scale(body.scale())
                .placement(body.placement())
                .velocity(body.ballisticVelocity())
                .omega(body.ballisticOmega())
                .movement(Movements.hasTarget(body) ? null : movements.of(body))
                .autonomous(Movements.isAutonomous(body))
                .parent(holder == null ? 0 : holder.id())
                .parentSlot(holder == null ? 0 : body.holderSlot())
                .children(List.of())
                .build();
    }

    MovementUpdate movementOf(Announced known) {
        return updateOf(known, movements.of(known.body));
    }

    static Remove removalOf(Body body) {
        return Remove.of(body.id()).withStamps(body.stamps().select(Stamp.INSTANCE));
    }

    void update(Announced known, Consumer<MotionEvent> clients) {
        if (known.physicsStateChanged()) {
            known.notePhysicsState();
            sendPhysicsState(known, clients);
        }
        boolean relocated = known.whereaboutsChanged();
        boolean teleported = relocated && known.hasTeleported();
        if (teleported) {
            // A teleport cancels an order, so it must not come after one.
            updateWhereabouts(known, clients);
        }
        if (known.movementChanged()) {
            if (known.body.order() != null && known.hasNewAction()) {
                // An order has no room for the action that came just before it.
                sendMovement(known, Movements.stateOf(known.body), clients);
            }
            known.noteMovement();
            restateMovement(known, clients);
        }
        if (known.isForced()) {
            // It follows a teleport as a position of its own: a client that took the one for the other would miss it.
            known.noteForce();
            updateWhereabouts(known, clients);
        } else if (relocated && !teleported) {
            updateWhereabouts(known, clients);
        }
        if (known.vectorsChanged()) {
            known.body.sentStamps().advance(Stamp.VECTOR);
            clients.accept(VectorUpdate.of(known.body.id(), known.body.ballisticVelocity(), known.body.ballisticOmega())
                    .withStamps(known.select(Stamp.VECTOR)));
        }
        known.noteVectors();
    }

    /** Tells a client what has become of its own player since another world last did. */
    void restate(Announced known, Consumer<MotionEvent> client) {
        sendPhysicsState(known, client);
        sendWhereabouts(known, client);
        int takeOvers = known.body.description().stamps().get(Stamp.SERVER_CONTROL);
        if (takeOvers != known.body.stamps().get(Stamp.SERVER_CONTROL)) {
            restateMovement(known, client);
        }
    }

    void restateMovement(Announced known, Consumer<MotionEvent> clients) {
        sendMovement(known, movements.of(known.body), clients);
    }

    private static void sendPhysicsState(Announced known, Consumer<MotionEvent> clients) {
        known.body.sentStamps().advance(Stamp.STATE);
        clients.accept(
                StateUpdate.of(known.body.id(), known.body.physicsState()).withStamps(known.select(Stamp.STATE)));
    }

    private static void sendMovement(Announced known, Movement movement, Consumer<MotionEvent> clients) {
        known.body.sentStamps().advance(Stamp.MOVEMENT);
        clients.accept(updateOf(known, movement));
    }

    private static void updateWhereabouts(Announced known, Consumer<MotionEvent> clients) {
        known.noteWhereabouts();
        sendWhereabouts(known, clients);
    }

    private static void sendWhereabouts(Announced known, Consumer<MotionEvent> clients) {
        Body body = known.body;
        Entity holder = body.entity().parent();
        body.sentStamps().advance(Stamp.POSITION);
        if (holder != null) {
            clients.accept(Attach.of(body.id(), holder.id(), body.holderSlot(), body.placement())
                    .withStamps(known.select(Stamp.POSITION).with(Stamp.INSTANCE, holder.stamp(Stamp.INSTANCE))));
        } else if (!body.isPlaced()) {
            clients.accept(Pickup.of(body.id()).withStamps(known.select(Stamp.POSITION)));
        } else {
            boolean grounded = body.entity().inContact();
            clients.accept(PositionUpdate.builder(body.id(), Position.copyOf(body.position()))
                    .grounded(grounded)
                    .velocity(grounded ? null : body.ballisticVelocity())
                    .placement(body.placement())
                    .stamps(known.select(Stamp.POSITION, Stamp.FORCE_POSITION, Stamp.TELEPORT))
                    .build());
        }
    }

    private static MovementUpdate updateOf(Announced known, Movement movement) {
        return MovementUpdate.builder(known.body.id(), movement)
                .autonomous(Movements.isAutonomous(known.body))
                .stamps(known.select(Stamp.MOVEMENT, Stamp.SERVER_CONTROL))
                .build();
    }
}
