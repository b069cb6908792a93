package ac.motion.api.internal.route;

import ac.motion.api.body.Controller;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Outcome;
import ac.motion.api.entity.RemovalReason;
import ac.motion.api.event.Attach;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.Pickup;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Skills;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.Stamp;
import ac.motion.api.event.Stamps;
import ac.motion.api.event.StateUpdate;
import ac.motion.api.event.VectorUpdate;
import ac.motion.api.internal.sim.Body;
import ac.motion.api.internal.sim.Simulation;
import ac.motion.api.space.Position;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Creates, replaces and refreshes entities. */
final class Spawner {
    private final Simulation sim;
    private final Connection connection;
    private final Updates updates;

    Spawner(Simulation sim, Connection connection, Updates updates) {
        this.sim = sim;
        this.connection = connection;
        this.updates = updates;
    }

    Outcome spawn(Spawn spawn) {
        Body holder = spawn.parent() == 0 ? null : sim.roster().find(spawn.parent());
        if (spawn.id() == 0 || spawn.parent() == spawn.id()) {
            sim.warnings().warnOnce("A creation has been refused, because its id is 0 or it is its own parent.");
            return Outcome.REFUSED;
        } else if (spawn.parent() != 0 && holder == null) {
            return connection.parking.park(spawn.parent(), spawn, sim.now());
        }
        Body old = sim.roster().find(spawn.id());
        if (old != null) {
            boolean whole = spawn.replaces()
                    || !spawn.stamps().has(Stamp.INSTANCE)
                    || connection.provisional.contains(old.id());
            if (!whole && !old.stamps().isNewer(spawn.stamps(), Stamp.INSTANCE)) {
                return old.stamps().isOlder(spawn.stamps(), Stamp.INSTANCE)
                        ? Outcome.STALE
                        : refresh(old, holder, spawn);
            }
            sim.lifeCycle().remove(old, RemovalReason.REPLACED);
        } else if (isFull()) {
            return Outcome.REFUSED;
        }
        Outcome outcome = create(spawn, holder);
        if (spawn.id() == connection.localPlayer && !connection.observing) {
            welcome(Objects.requireNonNull(sim.roster().find(spawn.id())), old);
        }
        return outcome;
    }

    /** The local player starts with no order. Its skills and keys are its player's, so they outlast a former body. */
    private void welcome(Body player, @Nullable Body former) {
        sim.lifeCycle().cutTies(player);
        if (former != null) {
            player.keys().takeOver(former.keys());
            Skills skills = former.interpreter().skills();
            if (skills != null) {
                player.interpreter().setSkills(skills);
            }
        }
    }

    /** Makes up a creature for a position whose entity was created before the capture began. */
    Outcome makeUp(PositionUpdate update) {
        if (isFull()) {
            return Outcome.REFUSED;
        }
        Outcome outcome =
                create(Spawn.builder(update.id()).position(update.position()).build(), null);
        Body body = Objects.requireNonNull(sim.roster().find(update.id()));
        body.stamps().forgetAll();
        for (Stamp stamp : Stamp.values()) {
            body.stamps().store(update.stamps(), stamp);
        }
        sim.chain().renewLeash(body, body.position());
        connection.provisional.add(body.id());
        return outcome;
    }

    private Outcome create(Spawn spawn, @Nullable Body holder) {
        connection.provisional.remove(spawn.id());
        connection.deleted.remove(spawn.id());
        Body body = sim.lifeCycle().create(spawn);
        if (body.id() == connection.localPlayer && !connection.observing) {
            sim.roster().setController(body, Controller.KEYS);
        }
        Movement movement = spawn.movement();
        if (movement != null) {
            body.interpreter().setAutonomous(spawn.autonomous());
            updates.takeState(body, movement);
        }
        sim.flight().setVectors(body, spawn.velocity(), spawn.omega());
        Position position = spawn.position();
        boolean fits = holder != null
                ? sim.holding().attach(body, holder, spawn.parentSlot())
                : position == null || sim.mover().placeNew(body, position);
        sim.lifeCycle().restartPrediction(body);
        if (movement != null && body.isPlaced()) {
            updates.takeOrder(body, movement);
        }
        for (Attach held : spawn.children()) {
            Body child = sim.roster().find(held.id());
            if (child != null) {
                sim.holding().attach(child, body, held.slot());
            }
        }
        return fits ? Outcome.APPLIED : Outcome.NO_ROOM;
    }

    /** A second description of the same instance: each part passes its own stamp. */
    private Outcome refresh(Body body, @Nullable Body holder, Spawn spawn) {
        int id = spawn.id();
        Stamps stamps = spawn.stamps();
        Position position = spawn.position();
        Movement movement = spawn.movement();
        body.stamps().advance(stamps, Stamp.APPEARANCE);
        if (holder != null) {
            updates.attach(
                    body,
                    holder,
                    Attach.of(id, holder.id(), spawn.parentSlot(), spawn.placement())
                            .withStamps(stamps));
        } else if (position != null) {
            updates.position(
                    body,
                    PositionUpdate.builder(id, position)
                            .placement(spawn.placement())
                            .stamps(stamps)
                            .build());
        } else {
            updates.pickup(body, Pickup.of(id).withStamps(stamps));
        }
        if (movement != null) {
            updates.movement(
                    body,
                    MovementUpdate.builder(id, movement)
                            .autonomous(spawn.autonomous())
                            .stamps(stamps)
                            .build());
        }
        updates.state(body, StateUpdate.of(id, spawn.physicsState()).withStamps(stamps));
        updates.vectors(
                body, VectorUpdate.of(id, spawn.velocity(), spawn.omega()).withStamps(stamps));
        return Outcome.APPLIED;
    }

    private boolean isFull() {
        boolean full = sim.roster().size() >= sim.settings().maxEntities();
        if (full) {
            sim.warnings()
                    .warnOnce("The world has reached its limit of "
                            + sim.settings().maxEntities() + " entities, and refuses more.");
        }
        return full;
    }
}
