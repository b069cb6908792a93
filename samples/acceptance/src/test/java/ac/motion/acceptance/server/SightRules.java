package ac.motion.acceptance.server;

import ac.motion.api.body.Presence;
import ac.motion.api.entity.Entity;
import ac.motion.api.space.CellId;
import ac.motion.api.space.PositionView;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What one client should have, worked out by brute force. It knows the fixture world: the plains have no rooms, and in
 * the dungeon every cell sees every other and nothing else.
 */
final class SightRules {
    private final Entity player;

    /** When each known entity went out of sight, or NaN while it is in sight. */
    private final Map<Entity, Double> absentSince = new HashMap<>();

    private final Map<Integer, Double> forgottenAt = new HashMap<>();
    private double now;

    SightRules(Entity player) {
        this.player = player;
    }

    void look(Map<Integer, List<Entity>> byLandblock, double time) {
        now = time;
        PositionView here = player.position();
        for (int x = -1; x <= 1; x++) {
            for (int y = -1; y <= 1; y++) {
                for (Entity other : byLandblock.getOrDefault((here.cell() >>> 16) + 256 * x + y, List.of())) {
                    PositionView there = outermost(other).position();
                    double dx = here.worldX() - there.worldX();
                    double dy = here.worldY() - there.worldY();
                    if (dx * dx + dy * dy <= 112.5 * 112.5 && isInSight(other)) {
                        absentSince.put(other, Double.NaN);
                    }
                }
            }
        }
        absentSince.replaceAll((other, since) -> isInSight(other) ? Double.NaN : since.isNaN() ? now : since);
        absentSince.forEach((other, since) -> {
            if (now - since >= 25) {
                forgottenAt.put(other.id(), now);
            }
        });
        absentSince
                .entrySet()
                .removeIf(
                        entry -> now - entry.getValue() >= 25 || entry.getKey().presence() == Presence.REMOVED);
    }

    Set<Integer> known() {
        Set<Integer> ids = new HashSet<>();
        absentSince.keySet().forEach(entity -> ids.add(entity.id()));
        return ids;
    }

    /** Whether these are the known ids, but for some that are within so many seconds of being forgotten. */
    boolean allowsWithin(double seconds, Set<Integer> held) {
        Set<Integer> known = known();
        return absentSince.entrySet().stream()
                        .allMatch(entry -> held.contains(entry.getKey().id()) || now - entry.getValue() > 25 - seconds)
                && held.stream()
                        .allMatch(id -> known.contains(id) || now - forgottenAt.getOrDefault(id, -99.0) < seconds);
    }

    int forgotten() {
        return forgottenAt.size();
    }

    private boolean isInSight(Entity other) {
        int here = player.position().cell();
        int there = outermost(other).position().cell();
        return Math.abs(CellId.blockX(here) - CellId.blockX(there)) <= 1
                && Math.abs(CellId.blockY(here) - CellId.blockY(there)) <= 1;
    }

    private static Entity outermost(Entity entity) {
        return entity.parent() == null ? entity : entity.parent();
    }
}
