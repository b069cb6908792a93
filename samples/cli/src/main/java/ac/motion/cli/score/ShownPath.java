package ac.motion.cli.score;

import ac.motion.api.command.MotionCommand;
import ac.motion.api.entity.Entity;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.joml.Vector2d;

/** How one entity was shown, tick by tick. Only changes are kept, since most creatures stand still. */
final class ShownPath {
    private static final Set<MotionCommand> GAITS = Set.of(
            MotionCommand.WALK_FORWARD, MotionCommand.RUN_FORWARD, MotionCommand.SIDESTEP_RIGHT, MotionCommand.FALLING);

    /** The entity at the end of a tick. */
    record Look(LevelPose pose, boolean playsGait, boolean grounded) {}

    private final NavigableMap<Long, Look> changes = new TreeMap<>();
    private long lastTick;

    void add(long tick, Entity entity) {
        Look look =
                new Look(LevelPose.of(entity.position()), GAITS.contains(entity.playingSubstate()), entity.inContact());
        if (changes.isEmpty() || !look.equals(at(tick))) {
            changes.put(tick, look);
        }
        lastTick = tick;
    }

    long lastTick() {
        return lastTick;
    }

    Look at(long tick) {
        Map.Entry<Long, Look> latest = changes.floorEntry(tick);
        return Objects.requireNonNullElse(latest, changes.firstEntry()).getValue();
    }

    /** How it moved in a tick. */
    Vector2d step(long tick) {
        return new Vector2d(at(tick).pose.place()).sub(at(tick - 1).pose.place());
    }

    /** The first tick from this one on in which anything changed, or else the last tick. */
    long nextChange(long tick) {
        return Objects.requireNonNullElse(changes.ceilingKey(tick), lastTick);
    }
}
