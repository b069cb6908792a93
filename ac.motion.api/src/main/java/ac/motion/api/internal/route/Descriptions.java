package ac.motion.api.internal.route;

import ac.motion.api.command.Movement;
import ac.motion.api.event.Attach;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.Pickup;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.Stamp;
import ac.motion.api.event.Stamps;
import ac.motion.api.event.StateUpdate;
import ac.motion.api.event.VectorUpdate;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Roster;
import ac.motion.api.internal.step.Holding;
import ac.motion.api.internal.step.Relocation;
import ac.motion.api.space.Position;
import org.jspecify.annotations.Nullable;

/** Makes a body what its description says: where it is, who holds it and how it moves. */
public final class Descriptions {
    private final Roster roster;
    private final Relocation relocation;
    private final Holding holding;
    private final Teleports teleports;
    private final PositionUpdates positions;
    private final MovementUpdates movements;
    private final StateUpdates states;

    public Descriptions(
            Roster roster,
            Relocation relocation,
            Holding holding,
            Teleports teleports,
            PositionUpdates positions,
            MovementUpdates movements,
            StateUpdates states) {
        this.roster = roster;
        this.relocation = relocation;
        this.holding = holding;
        this.teleports = teleports;
        this.positions = positions;
        this.movements = movements;
        this.states = states;
    }

    /** Applies the description of a body that has just been created, and tells whether it found room. */
    boolean applyFirst(Body body, @Nullable Body holder, Spawn spawn) {
        movements.start(body, spawn);
        Position position = spawn.position();
        boolean fits = holder != null
                ? holding.attach(body, holder, spawn.parentSlot())
                : position == null || relocation.placeNew(body, position);
        teleports.restartPrediction(body);
        Movement movement = spawn.movement();
        if (movement != null && body.isPlaced()) {
            movements.takeOrder(body, movement);
        }
        for (Attach held : spawn.children()) {
            Body thing = roster.find(held.id());
            if (thing != null) {
                holding.attach(thing, body, held.slot());
            }
        }
        return fits;
    }

    /** Applies a second description of the same instance. Each part passes its own stamp. */
    void applyAgain(Body body, @Nullable Body holder, Spawn spawn) {
        int id = spawn.id();
        Stamps stamps = spawn.stamps();
        Position position = spawn.position();
        Movement movement = spawn.movement();
        body.wake();
        body.stamps().advance(stamps, Stamp.APPEARANCE);
        if (holder != null) {
            states.attach(
                    body,
                    holder,
                    Attach.of(id, holder.id(), spawn.parentSlot(), spawn.placement())
                            .withStamps(stamps));
        } else if (position != null) {
            positions.apply(
                    body,
                    PositionUpdate.builder(id, position)
                            .placement(spawn.placement())
                            .stamps(stamps)
                            .build());
        } else {
            states.pickup(body, Pickup.of(id).withStamps(stamps));
        }
        if (movement != null) {
            movements.movement(
                    body,
                    MovementUpdate.builder(id, movement)
                            .autonomous(spawn.autonomous())
                            .stamps(stamps)
                            .build());
        }
        states.state(body, StateUpdate.of(id, spawn.physicsState()).withStamps(stamps));
        movements.vectors(
                body, VectorUpdate.of(id, spawn.velocity(), spawn.omega()).withStamps(stamps));
    }
}
