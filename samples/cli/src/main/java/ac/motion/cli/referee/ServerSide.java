package ac.motion.cli.referee;

import ac.motion.api.MotionWorld;
import ac.motion.api.body.Controller;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.Outcome;
import ac.motion.api.event.Control;
import ac.motion.api.event.Input;
import ac.motion.api.event.Jump;
import ac.motion.api.event.LocalPlayer;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.Observe;
import ac.motion.api.event.PositionReport;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Skills;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.Stamp;
import ac.motion.api.event.Stamps;
import ac.motion.api.event.VectorUpdate;
import ac.motion.api.space.Position;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Plays a file into a world as its server would have had it. Whoever reports a position is moved by its reports. What
 * the server said of that player counts where it was a decision, such as a teleport, and not where it was an echo.
 */
final class ServerSide {
    private final MotionWorld world;
    private final Map<Integer, Skills> skills = new HashMap<>();

    /** Whether the file was made at a client, and so may lack some of what the server sent. */
    private boolean captured;

    ServerSide(MotionWorld world) {
        this.world = world;
    }

    /** The place that a client's report names; null for any other event. */
    static @Nullable Position placeClaimedBy(MotionEvent event) {
        if (event instanceof PositionReport report) {
            return report.position();
        } else if (event instanceof Jump jump) {
            return jump.position();
        }
        return event instanceof Input input ? input.position() : null;
    }

    boolean knowsSkillsOf(int id) {
        return skills.containsKey(id);
    }

    Outcome apply(MotionEvent event) {
        captured |= event instanceof Observe;
        if (event instanceof Skills given) {
            skills.put(given.id(), given);
        }
        Position claimed = placeClaimedBy(event);
        if (claimed != null && event.id() != 0) {
            prepareFor(event, claimed);
            return world.apply(event);
        }
        Entity entity = world.entity(event.id());
        if (entity != null && entity.controller() == Controller.REPORTS) {
            return applyToPlayer(entity, event);
        }
        // A local player would be the viewer, and far bodies would rest.
        return event instanceof LocalPlayer ? Outcome.IGNORED : world.apply(event);
    }

    private Outcome applyToPlayer(Entity player, MotionEvent event) {
        boolean echo = event instanceof PositionUpdate
                ? player.isInWorld() && !movesItsClient(player, event.stamps())
                : event instanceof LocalPlayer || (captured && event instanceof VectorUpdate);
        if (echo) {
            return Outcome.IGNORED;
        }
        if (event instanceof MovementUpdate update && !knowsSkillsOf(player.id()) && namesNewRate(player, update)) {
            // The world takes a run rate only from what the server itself orders.
            return world.apply(MovementUpdate.builder(player.id(), update.movement())
                    .stamps(update.stamps())
                    .build());
        }
        return world.apply(event);
    }

    private void prepareFor(MotionEvent report, Position claimed) {
        int id = report.id();
        Entity player = world.entity(id);
        if (player == null && !captured) {
            world.apply(
                    Spawn.builder(id).position(claimed).stamps(report.stamps()).build());
        } else if (player == null || (captured && movesItsClient(player, report.stamps()))) {
            // The client has had a message that the capture lacks.
            world.apply(
                    PositionUpdate.builder(id, claimed).stamps(report.stamps()).build());
        }
        player = world.entity(id);
        if (player != null && player.controller() != Controller.REPORTS) {
            world.apply(Control.of(id, Controller.REPORTS));
            Skills known = skills.get(id);
            if (known != null) {
                world.apply(known);
            }
        }
    }

    private static boolean movesItsClient(Entity player, Stamps stamps) {
        return isNewer(player, stamps, Stamp.TELEPORT) || isNewer(player, stamps, Stamp.FORCE_POSITION);
    }

    private static boolean isNewer(Entity player, Stamps stamps, Stamp stamp) {
        return stamps.has(stamp) && Stamp.isNewer(stamps.get(stamp), player.stamp(stamp));
    }

    private static boolean namesNewRate(Entity player, MovementUpdate update) {
        Movement movement = update.movement();
        return movement.kind() == Movement.Kind.STATE
                && movement.state().forward().equals(MotionCommand.RUN_FORWARD)
                && movement.state().forwardSpeed() != player.runRate();
    }
}
