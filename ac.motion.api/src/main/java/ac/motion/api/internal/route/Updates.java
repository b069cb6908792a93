package ac.motion.api.internal.route;

import ac.motion.api.body.Controller;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.command.HoldKey;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.MotionResult;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Counter;
import ac.motion.api.entity.Outcome;
import ac.motion.api.event.Attach;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.Pickup;
import ac.motion.api.event.PortalEntry;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Stamp;
import ac.motion.api.event.Stamps;
import ac.motion.api.event.StateUpdate;
import ac.motion.api.event.VectorUpdate;
import ac.motion.api.internal.check.Require;
import ac.motion.api.internal.interpreter.Interpreter;
import ac.motion.api.internal.player.Keyboard;
import ac.motion.api.internal.player.Reporter;
import ac.motion.api.internal.sim.Body;
import ac.motion.api.internal.sim.Simulation;
import ac.motion.api.internal.sim.StampSet;
import ac.motion.api.profile.Correction;
import ac.motion.api.space.Pose;
import ac.motion.api.space.Position;
import java.util.Objects;
import org.joml.Vector3fc;

/** Applies a server's updates to an entity that exists, each behind its own stamp. */
final class Updates {
    private final Simulation sim;
    private final Connection connection;
    private final Keyboard keyboard;
    private final Reporter reporter;
    private final Pose forced = new Pose();

    Updates(Simulation sim, Connection connection, Keyboard keyboard, Reporter reporter) {
        this.sim = sim;
        this.connection = connection;
        this.keyboard = keyboard;
        this.reporter = reporter;
    }

    /** Retail: {@code HandleReceivedPosition}. */
    Outcome position(Body body, PositionUpdate update) {
        StampSet stored = body.stamps();
        Stamps stamps = update.stamps();
        boolean byKeys = body.controller() == Controller.KEYS;
        boolean isForced =
                byKeys && stored.isNewer(stamps, Stamp.FORCE_POSITION) && stored.advance(stamps, Stamp.FORCE_POSITION);
        if (stored.isOlder(stamps, Stamp.TELEPORT) || (!isForced && !stored.advance(stamps, Stamp.POSITION))) {
            return Outcome.STALE;
        }
        if (isForced) {
            stored.store(stamps, Stamp.POSITION);
            forced.set(update.position()).setHeading(body.position().heading());
            sim.mover().place(body, forced, true);
            reporter.sendPosition(body);
            return Outcome.APPLIED;
        }
        boolean teleports = stored.isNewer(stamps, Stamp.TELEPORT);
        stored.store(stamps, Stamp.TELEPORT);
        body.setPlacement(update.placement());
        if (teleports || !body.isPlaced()) {
            boolean placed = teleport(body, update.position(), teleports);
            if (teleports
                    && body.controller() == Controller.SERVER
                    && sim.profile().keepsJumps()) {
                // The velocity of a jump has been kept, and must not outlast the jump.
                Vector3fc velocity = Objects.requireNonNullElse(update.velocity(), Require.ZERO);
                sim.flight().setVectors(body, velocity, body.ballisticOmega());
            }
            if (body.entity().parent() != null) {
                sim.holding().putAway(body);
            }
            return placed ? Outcome.APPLIED : Outcome.NO_ROOM;
        }
        float error = body.position().distanceTo(update.position());
        sim.mover().noteServerPosition(body, update);
        if (byKeys) {
            sim.chain().renewLeash(body, update.position());
        } else if (update.grounded()) {
            correct(body, update.position(), error);
        } else {
            correctFlight(body, update);
        }
        return Outcome.APPLIED;
    }

    /** Retail: {@code SetObjectMovement}. */
    Outcome movement(Body body, MovementUpdate update) {
        StampSet stored = body.stamps();
        if (!stored.advance(update.stamps(), Stamp.MOVEMENT) || stored.isOlder(update.stamps(), Stamp.SERVER_CONTROL)) {
            return Outcome.STALE;
        }
        stored.store(update.stamps(), Stamp.SERVER_CONTROL);
        if (body.controller() == Controller.KEYS) {
            if (update.autonomous()) {
                return Outcome.IGNORED;
            }
            keyboard.loseControl(body);
        } else if (body.controller() == Controller.REPORTS
                && !update.autonomous()
                && !update.stamps().has(Stamp.SERVER_CONTROL)) {
            stored.increment(Stamp.SERVER_CONTROL);
        }
        body.interpreter().setAutonomous(update.autonomous());
        takeState(body, update.movement());
        sim.chain().movementChanged(body);
        return takeOrder(body, update.movement()) ? Outcome.APPLIED : Outcome.IGNORED;
    }

    /** The part of a movement that needs no position. Retail: {@code unpack_movement}. */
    void takeState(Body body, Movement movement) {
        Interpreter interpreter = body.interpreter();
        sim.orders().cancel(body, MotionResult.INTERRUPTED);
        sim.chain().unstick(body);
        MotionCommand style = movement.style();
        if (style != null
                && style.isStyle()
                && !style.equals(interpreter.played().style())) {
            interpreter.startRaw(style, 1, HoldKey.CURRENT, 0);
        }
        if (movement.kind() == Movement.Kind.STATE) {
            if (!sim.profile().keepsRetailFaults()) {
                // Retail heeds the flag only from the next message on, so the jumper may run off while it charges.
                interpreter.setStandingLongJump(movement.standingLongJump());
            }
            interpreter.adopt(movement.state());
            interpreter.setStandingLongJump(movement.standingLongJump());
        }
    }

    /** The part that does. Returns false if it is an order that nothing can carry out. */
    boolean takeOrder(Body body, Movement movement) {
        if (movement.kind() == Movement.Kind.STATE && movement.target() != 0) {
            sim.chain().stick(body, movement.target());
        }
        return movement.kind() == Movement.Kind.STATE
                || movement.kind() == Movement.Kind.OTHER
                || sim.orders().give(body, movement);
    }

    Outcome vectors(Body body, VectorUpdate update) {
        if (!body.stamps().advance(update.stamps(), Stamp.VECTOR)) {
            return Outcome.STALE;
        } else if (body.controller() == Controller.KEYS) {
            return Outcome.IGNORED;
        }
        sim.flight().setVectors(body, update.velocity(), update.omega());
        sim.chain().movementChanged(body);
        return Outcome.APPLIED;
    }

    Outcome state(Body body, StateUpdate update) {
        if (!body.stamps().advance(update.stamps(), Stamp.STATE)) {
            return Outcome.STALE;
        }
        if ((body.physicsState() & ~update.physicsState() & PhysicsState.HIDDEN) != 0) {
            arrive(body);
        }
        sim.states().setPhysicsState(body, update.physicsState());
        return Outcome.APPLIED;
    }

    Outcome pickup(Body body, Pickup pickup) {
        if (!body.stamps().advance(pickup.stamps(), Stamp.POSITION)) {
            return Outcome.STALE;
        }
        sim.holding().putAway(body);
        return Outcome.APPLIED;
    }

    Outcome attach(Body child, Body holder, Attach attach) {
        if (!child.stamps().advance(attach.stamps(), Stamp.POSITION)) {
            return Outcome.STALE;
        }
        if (!sim.holding().attach(child, holder, attach.slot())) {
            return Outcome.REFUSED;
        }
        child.setPlacement(attach.placement());
        return Outcome.APPLIED;
    }

    Outcome portalEntry(PortalEntry entry) {
        Body player = sim.roster().find(connection.localPlayer);
        if (player == null) {
            return Outcome.IGNORED;
        } else if (player.stamps().isOlder(entry.stamps(), Stamp.TELEPORT)) {
            return Outcome.STALE;
        }
        if (!connection.inPortalSpace) {
            connection.inPortalSpace = true;
            sim.notices().enteredPortalSpace(player.entity());
        }
        return Outcome.APPLIED;
    }

    /** Places a body that has teleported, or that was in no cell. */
    boolean teleport(Body body, Position to, boolean announce) {
        sim.lifeCycle().cutTies(body);
        boolean placed = sim.mover().place(body, to, true);
        sim.lifeCycle().restartPrediction(body);
        if (body.controller() == Controller.KEYS) {
            keyboard.teleported(body);
            sim.chain().renewLeash(body, to);
            sim.flight().setVectors(body, Require.ZERO, body.ballisticOmega());
        } else if (body.controller() == Controller.SERVER) {
            sim.chain().renewLeash(body, body.position());
        }
        if (announce) {
            sim.tally().count(Counter.TELEPORTS);
            sim.notices().teleported(body.entity());
            arrive(body);
        }
        return placed;
    }

    private void correct(Body body, Position position, float error) {
        boolean near = body.viewerDistance() < Simulation.ACTIVITY_RADIUS;
        if (near) {
            sim.tally().correction(error);
            sim.notices().corrected(body.entity(), error);
        }
        boolean snaps = !near || sim.settings().profile().correction() == Correction.SNAP;
        if (snaps || !sim.chain().interpolateTo(body, position)) {
            sim.chain().stopInterpolating(body);
            sim.mover().place(body, position, true);
        }
        sim.chain().renewLeash(body, body.position());
    }

    private void correctFlight(Body body, PositionUpdate update) {
        Vector3fc velocity = update.velocity();
        if (velocity != null
                && sim.settings().profile().keepsJumps()
                && sim.flight().redirectFlight(body, velocity)) {
            sim.chain().movementChanged(body);
        }
        sim.chain().airborneAt(body, update);
    }

    private void arrive(Body body) {
        if (connection.inPortalSpace && body.id() == connection.localPlayer) {
            connection.inPortalSpace = false;
            sim.notices().leftPortalSpace(body.entity());
        }
    }
}
