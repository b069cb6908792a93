package ac.motion.cli.referee;

import ac.motion.api.MotionWorld;
import ac.motion.api.WorldBuilder;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.Finding;
import ac.motion.api.entity.Outcome;
import ac.motion.api.entity.WorldListener;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Position;
import ac.motion.dat.GameFiles;
import ac.motion.log.RecordedSettings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Judges the clients of one file, event by event, in a world of its own. A run of the same finding is given once. */
public final class Refereeing implements AutoCloseable {
    /** The world ticks at least this often, for the first so many seconds of a silence. */
    private static final double TICK = 0.1;

    private static final double LONGEST_SILENCE = 60;

    /** A run goes on for as long as each report has the finding, or it comes back within so many seconds. */
    private static final double LONGEST_PAUSE = 5;

    private final MotionWorld world;
    private final ServerSide server;
    private final boolean recorded;
    private final List<Charge> fresh = new ArrayList<>();
    private final Map<Integer, Long> reports = new HashMap<>();
    private final Map<Streak, Latest> streaks = new HashMap<>();
    private long overruled;
    private long withoutGeometry;
    private long withoutSkills;

    /** A recording's own refusals stand, since its clients were pulled back by them. */
    public Refereeing(@Nullable GameFiles files, @Nullable RecordedSettings recording) {
        WorldBuilder builder = MotionWorld.builder().referee().listener(new WorldListener() {
            @Override
            public void found(Entity player, Finding finding) {
                fresh.add(new Charge(player.id(), finding));
            }
        });
        if (files != null) {
            builder.with(files);
        }
        recorded = recording != null;
        world = (recording == null ? builder : recording.applyTo(builder)).build();
        server = new ServerSide(world);
    }

    /** Lets the time pass. A recording must be given the time of each of its frames. */
    public void advanceTo(double time) {
        double ticksUntil = Math.min(time, world.time() + LONGEST_SILENCE);
        while (!recorded && world.time() + TICK < ticksUntil) {
            world.advance(TICK);
        }
        if (time > world.time()) {
            world.advanceTo(time);
        }
    }

    /** Takes the file's next event, and gives the findings about it that begin a run. */
    public List<Charge> take(double time, MotionEvent event) {
        advanceTo(time);
        count(event, server.apply(event));
        List<Charge> beginnings = new ArrayList<>();
        for (Charge charge : fresh) {
            long report = reports.getOrDefault(charge.id(), 0L);
            Latest last = streaks.put(new Streak(charge.id(), charge.finding().kind()), new Latest(time, report));
            if (last == null || (report > last.report() + 1 && time > last.time() + LONGEST_PAUSE)) {
                beginnings.add(charge);
            }
        }
        fresh.clear();
        return beginnings;
    }

    int clients() {
        return reports.size();
    }

    long reports() {
        return reports.values().stream().mapToLong(Long::longValue).sum();
    }

    /** How many more reports had crossed a decision of the server's on the wire. */
    long overruled() {
        return overruled;
    }

    long withoutGeometry() {
        return withoutGeometry;
    }

    long withoutSkills() {
        return withoutSkills;
    }

    @Override
    public void close() {
        world.close();
    }

    private void count(MotionEvent event, Outcome outcome) {
        Position claimed = ServerSide.placeClaimedBy(event);
        if (claimed != null && (outcome == Outcome.IGNORED || outcome == Outcome.STALE)) {
            overruled++;
        } else if (claimed != null) {
            reports.merge(event.id(), 1L, Long::sum);
            withoutGeometry += world.queries().cellAt(claimed) == CellId.NOWHERE ? 1 : 0;
            withoutSkills += server.knowsSkillsOf(event.id()) ? 0 : 1;
        }
    }

    /** A finding, and the id of the player that it is about. */
    public record Charge(int id, Finding finding) {}

    private record Streak(int id, Finding.Kind kind) {}

    private record Latest(double time, long report) {}
}
