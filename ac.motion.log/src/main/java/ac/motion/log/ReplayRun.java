package ac.motion.log;

import ac.motion.api.MotionWorld;
import java.io.IOException;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** One run of a {@link Replay}. */
final class ReplayRun {
    /** A time that was written in decimals and is this near a tick is on it, in seconds. */
    private static final double SLACK = 1e-9;

    private static final double SILENCE_SECONDS = 15 * 60;
    private static final long SILENCE_ENTITY_TICKS = 2_000_000;

    /** How many events of one tick are held while looking for an end that falls before it. */
    private static final int MOST_HELD = 20_000;

    private final EventSource source;
    private final MotionWorld world;
    private final Replay.TickListener listener;
    private final ArrayDeque<LogEntry> held = new ArrayDeque<>();
    private @Nullable LogEntry end;
    private boolean exhausted;
    private double lastRead;
    private long ticks;
    private long events;
    private double skippedSeconds;

    ReplayRun(EventSource source, MotionWorld world, Replay.TickListener listener) {
        this.source = source;
        this.world = world;
        this.listener = listener;
    }

    void playFrames() throws IOException {
        for (LogEntry entry = read(); entry != null; entry = read()) {
            if (entry.kind() == LogEntry.Kind.EVENT) {
                apply(entry);
            } else {
                tick(entry.time());
            }
        }
    }

    void playEvenly(double rate, boolean cutsSilences) throws IOException {
        double silentSince = 0;
        long silentWork = 0;
        for (long done = 0; ; done++) {
            double now = done / rate;
            double next = (done + 1) / rate;
            boolean applied = applyUpTo(now);
            holdUpTo(next);
            if (end != null ? next > end.time() + SLACK : (held.isEmpty() && !applied && now >= lastRead - SLACK)) {
                return;
            }
            tick(next);
            if (applied) {
                silentSince = now;
                silentWork = 0;
            }
            silentWork += Math.max(1, world.entities().size());
            if (cutsSilences && silentWork > SILENCE_ENTITY_TICKS && next - silentSince > SILENCE_SECONDS) {
                done = leap(done + 1, rate) - 1;
            }
        }
    }

    /** Moves the clock to just before the next entry, and gives the number of the tick that it is then at. */
    private long leap(long done, double rate) {
        double until = held.isEmpty() ? lastRead : held.getFirst().time();
        long target = (long) (until * rate) - 1;
        if (target <= done) {
            return done;
        }
        skippedSeconds += (target - done) / rate;
        world.advanceTo(target / rate);
        return target;
    }

    private boolean applyUpTo(double time) throws IOException {
        boolean any = false;
        while ((!held.isEmpty() || holdEvent()) && held.getFirst().time() <= time + SLACK) {
            apply(held.removeFirst());
            any = true;
        }
        return any;
    }

    private void holdUpTo(double time) throws IOException {
        boolean more = true;
        while (more && lastRead <= time && held.size() < MOST_HELD) {
            more = holdEvent();
        }
    }

    private boolean holdEvent() throws IOException {
        for (LogEntry entry = read(); entry != null; entry = read()) {
            if (entry.kind() == LogEntry.Kind.EVENT) {
                held.addLast(entry);
                return true;
            }
        }
        return false;
    }

    /** The next entry before the end. */
    private @Nullable LogEntry read() throws IOException {
        if (exhausted || end != null) {
            return null;
        }
        LogEntry entry = source.next();
        if (entry == null) {
            exhausted = true;
            return null;
        }
        lastRead = Math.max(lastRead, entry.time());
        if (entry.kind() == LogEntry.Kind.END) {
            end = entry;
            return null;
        }
        return entry;
    }

    private void apply(LogEntry entry) {
        world.apply(entry.event());
        events++;
    }

    private void tick(double time) throws IOException {
        world.advanceTo(time);
        ticks++;
        listener.ticked(world);
    }

    /** Reads what follows the end too, so that a bad line or a misplaced end does not pass unseen. */
    Replay.Result finish() throws IOException {
        long late = held.size();
        while (!exhausted) {
            LogEntry entry = source.next();
            exhausted = entry == null;
            if (entry != null && entry.kind() == LogEntry.Kind.EVENT) {
                late++;
            }
        }
        return new Replay.Result(ticks, events, late, skippedSeconds);
    }
}
