package ac.motion.cli.score;

import ac.motion.api.MotionWorld;
import ac.motion.api.body.Trait;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Remove;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.VectorUpdate;
import ac.motion.api.space.Position;
import ac.motion.log.EventSource;
import ac.motion.log.LogEntry;
import ac.motion.log.Replay;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What a server said of its creatures, and how a world showed them. */
public final class Traffic {
    /** The score's limits are for this many ticks a second. */
    static final int RATE = 25;

    private final List<HeardCreature> creatures = new ArrayList<>();
    private final Map<Integer, HeardCreature> alive = new HashMap<>();
    private final Set<Integer> notCreatures = new HashSet<>();
    private final Map<Integer, ShownPath> shown = new HashMap<>();

    private Traffic() {}

    /** Plays events into a new world. */
    public static Traffic replay(EventSource events, MotionWorld world) throws IOException {
        Traffic traffic = new Traffic();
        EventSource overheard = () -> {
            LogEntry entry = events.next();
            if (entry != null && entry.kind() == LogEntry.Kind.EVENT) {
                traffic.hear(entry.time(), entry.event());
            }
            return entry;
        };
        Replay.atRate(RATE).run(overheard, world, traffic::watch);
        return traffic;
    }

    /**
     * Adds every creature's samples to a score.
     *
     * @param reports where players' own clients had them, if that is known
     */
    public void addTo(TrafficScore score, Tracks reports) {
        for (HeardCreature creature : creatures) {
            ShownPath path = shown.get(creature.id);
            if (path != null) {
                new Comparison(creature, path, score).measure(reports);
            }
        }
    }

    private void hear(double time, MotionEvent event) {
        if (event instanceof Spawn spawn) {
            create(time, spawn);
        } else if (event instanceof PositionUpdate update && !notCreatures.contains(event.id())) {
            lifeOf(event.id(), time, 1).position(time, update.position(), update.stamps());
        }
        HeardCreature creature = alive.get(event.id());
        if (creature == null) {
            return;
        }
        if (event instanceof MovementUpdate update) {
            creature.movement(time, update.movement(), update.stamps());
        } else if (event instanceof VectorUpdate) {
            creature.jumps.add(time);
        } else if (event instanceof Remove) {
            end(creature, time);
        }
    }

    /** A creation replaces a creature that was made up for a position. */
    private void create(double time, Spawn spawn) {
        HeardCreature madeUp = alive.get(spawn.id());
        if (madeUp != null && !madeUp.created) {
            end(madeUp, time);
        }
        Position position = spawn.position();
        if (position == null || !spawn.traits().contains(Trait.CREATURE)) {
            notCreatures.add(spawn.id());
        } else if (!notCreatures.contains(spawn.id())) {
            lifeOf(spawn.id(), time, spawn.scale()).create(time, spawn, position);
        }
    }

    private HeardCreature lifeOf(int id, double time, double scale) {
        return alive.computeIfAbsent(id, unused -> {
            HeardCreature creature = new HeardCreature(id, time, scale);
            creatures.add(creature);
            return creature;
        });
    }

    private void end(HeardCreature creature, double time) {
        creature.end = time;
        alive.remove(creature.id);
    }

    private void watch(MotionWorld world) {
        long tick = Math.round(world.time() * RATE);
        for (Entity entity : world.entities()) {
            if (entity.isInWorld() && !notCreatures.contains(entity.id())) {
                shown.computeIfAbsent(entity.id(), unused -> new ShownPath()).add(tick, entity);
            }
        }
    }
}
