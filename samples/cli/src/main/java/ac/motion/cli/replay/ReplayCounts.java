package ac.motion.cli.replay;

import ac.motion.api.MotionWorld;
import ac.motion.api.entity.Counter;
import ac.motion.api.entity.Counters;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.WorldListener;
import ac.motion.api.space.CellId;
import ac.motion.cli.io.Summary;
import ac.motion.log.Replay;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** Counts a replay's entities, and puts what became of them and of the events into its summary. */
final class ReplayCounts implements WorldListener {
    private long created;

    @Override
    public void created(Entity entity) {
        created++;
    }

    void report(MotionWorld world, Replay.Result result, Map<String, Long> droppedByReader, Summary summary) {
        Counters counters = world.counters();
        long inWorld = world.entities().stream().filter(Entity::isInWorld).count();
        summary.add(
                "entities",
                created + " created; " + world.entities().size() + " at the end, " + inWorld + " of them in a cell");
        Entity player = world.localPlayer();
        if (player != null) {
            summary.add("player", (CellId.format(player.id()) + " " + player.name()).strip());
        }
        summary.add(
                "messages",
                Summary.count(result.events(), "event") + ", of which " + counters.get(Counter.PARKED)
                        + " waited for their entity");
        summary.add("positions", describePositions(counters));
        Map<String, Long> dropped = new LinkedHashMap<>(droppedByReader);
        dropped.put("stale, by their stamps", counters.get(Counter.STALE));
        dropped.put("not applicable, such as an echo", counters.get(Counter.IGNORED));
        dropped.put("impossible or past a limit", counters.get(Counter.REFUSED));
        dropped.put("for an entity that never came", counters.get(Counter.PARKED) - counters.get(Counter.RELEASED));
        dropped.put("after the last tick", result.eventsAfterEnd());
        dropped.put("from a faulty plugin", counters.get(Counter.PLUGIN_FAULTS));
        summary.addDropped(dropped);
        summary.add("state hash", String.format(Locale.ROOT, "0x%016X", world.stateHash()));
    }

    private static String describePositions(Counters counters) {
        long corrections = counters.get(Counter.CORRECTIONS);
        String sizes = " (mean " + Summary.decimal(counters.meanCorrection()) + " m, largest "
                + Summary.decimal(counters.largestCorrection()) + " m)";
        return Summary.count(corrections, "correction") + (corrections == 0 ? "" : sizes) + ", "
                + Summary.count(counters.get(Counter.BLIPS), "blip") + ", "
                + Summary.count(counters.get(Counter.TELEPORTS), "teleport");
    }
}
