package ac.motion.cli.score;

import ac.motion.api.MotionWorld;
import ac.motion.api.entity.Entity;
import ac.motion.api.space.PositionView;
import java.util.Collections;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Where some entities were over time, in metres from the world's corner. */
public final class Tracks {
    /** A time this near a sample is that sample's, in seconds. */
    private static final double SLACK = 1e-6;

    private final Map<Integer, NavigableMap<Double, Vector3dc>> byEntity = new TreeMap<>();

    /** Starts empty. */
    public Tracks() {}

    /** Adds where every entity of a world is now. */
    public void record(MotionWorld world) {
        for (Entity entity : world.entities()) {
            if (entity.isInWorld()) {
                add(entity.id(), world.time(), entity.position());
            }
        }
    }

    /** Adds where one entity was at a time in seconds. */
    public void add(int id, double time, PositionView position) {
        add(id, time, new Vector3d(position.worldX(), position.worldY(), position.z()));
    }

    void add(int id, double time, Vector3dc place) {
        byEntity.computeIfAbsent(id, unused -> new TreeMap<>()).put(time, place);
    }

    Set<Integer> ids() {
        return byEntity.keySet();
    }

    NavigableMap<Double, Vector3dc> samples(int id) {
        return byEntity.getOrDefault(id, Collections.emptyNavigableMap());
    }

    /** Where an entity was, on a straight line between samples, or null before its first and after its last. */
    @Nullable
    Vector3dc at(int id, double time) {
        Map.Entry<Double, Vector3dc> before = samples(id).floorEntry(time + SLACK);
        if (before == null || before.getKey() >= time - SLACK) {
            return before == null ? null : before.getValue();
        }
        Map.Entry<Double, Vector3dc> after = samples(id).higherEntry(time);
        if (after == null) {
            return null;
        }
        double share = (time - before.getKey()) / (after.getKey() - before.getKey());
        return before.getValue().lerp(after.getValue(), share, new Vector3d());
    }
}
