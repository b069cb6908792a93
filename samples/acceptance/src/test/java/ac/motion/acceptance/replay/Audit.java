package ac.motion.acceptance.replay;

import ac.motion.api.MotionWorld;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Presence;
import ac.motion.api.body.Trait;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.Outcome;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Spawn;
import ac.motion.api.space.Position;
import ac.motion.log.LogEntry;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Plays a capture, and measures on every tick how far each body is from the last position that it accepted. */
final class Audit {
    enum Sort {
        CREATURE,
        MISSILE,
        ITEM
    }

    /** The worst that any body of one sort did, in metres. */
    static final class Worst {
        float below;
        float above;
        float away;
    }

    final Map<Sort, Worst> worst = new EnumMap<>(Sort.class);
    final List<Float> playerErrors = new ArrayList<>();
    final List<Float> chaseErrors = new ArrayList<>();
    long invalidPoses;

    private final MotionWorld world;
    private final int player;
    private final Map<Integer, Position> accepted = new HashMap<>();

    /** By how each began, since a missile may lose its bit when it hits. */
    private final Map<Entity, Sort> sorts = new HashMap<>();

    Audit(MotionWorld world, int player, List<LogEntry> entries, double rate) {
        this.world = world;
        this.player = player;
        int next = 0;
        for (long tick = 1; next < entries.size(); tick++) {
            while (next < entries.size() && entries.get(next).time() <= (tick - 1) / rate) {
                apply(entries.get(next++).event());
            }
            world.advanceTo(tick / rate);
            world.entities().forEach(this::measure);
        }
    }

    private void apply(MotionEvent event) {
        Entity entity = world.entity(event.id());
        Position position = null;
        if (event instanceof Spawn spawn) {
            position = spawn.position();
        } else if (event instanceof PositionUpdate update) {
            position = update.position();
            if (event.id() == player && entity != null && entity.isInWorld()) {
                playerErrors.add(entity.position().distanceTo(position));
            } else if (entity != null && entity.isInWorld() && isChasing(entity)) {
                chaseErrors.add(entity.position().distanceTo(position));
            }
        }
        if (world.apply(event) != Outcome.STALE && position != null) {
            accepted.put(event.id(), position);
            Optional.ofNullable(world.entity(event.id()))
                    .ifPresent(placed -> sorts.putIfAbsent(placed, sortOf(placed)));
        }
    }

    private void measure(Entity entity) {
        if (entity.isInWorld() && !entity.position().isValid()) {
            invalidPoses++;
        }
        if (entity.presence() == Presence.PLACED) {
            Position server = accepted.get(entity.id());
            Worst record = worst.computeIfAbsent(sorts.get(entity), sort -> new Worst());
            float rise = entity.position().z() - server.z();
            record.below = Math.max(record.below, -rise);
            record.above = Math.max(record.above, rise);
            record.away = Math.max(record.away, entity.position().distanceTo(server));
        }
    }

    private static Sort sortOf(Entity entity) {
        if ((entity.physicsState() & PhysicsState.MISSILE) != 0) {
            return Sort.MISSILE;
        }
        return entity.has(Trait.CREATURE) ? Sort.CREATURE : Sort.ITEM;
    }

    private static boolean isChasing(Entity entity) {
        return entity.hasOrder() && entity.order().kind() == Movement.Kind.MOVE_TO_ENTITY;
    }

    static float median(List<Float> errors) {
        return errors.stream().sorted().toList().get(errors.size() / 2);
    }
}
