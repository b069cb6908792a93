package ac.motion.log;

import ac.motion.api.MotionWorld;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One run of a {@link Replay}. */
final class ReplayRun implements Replay.Stepper {
    /** A time that was written in decimals and is this near a tick is on it, in seconds. */
    private static final double SLACK = 1e-9;

    private static final double SILENCE_SECONDS = 15 * 60;
    private static final long SILENCE_ENTITY_TICKS = 2_000_000;

    /** How many events of one tick are held while looking for an end that falls before it. */
    private static final int MOST_HELD = 20_000;

    private final EventSource source;
    private final MotionWorld world;
    private final double rate;
    private final boolean cutsSilences;
    private final ArrayDeque<LogEntry> held = new ArrayDeque<>();
    private @Nullable LogEntry end;
    private boolean exhausted;
    private double lastRead;
    private long ticks;
    private long events;
    private double skippedSeconds;

    /** The ticks that the clock has passed, those that it leapt over included. */
    private long clockTicks;

    private double silentSince;
    private long silentWork;
    private Replay.@Nullable Result result;

    ReplayRun(EventSource source, MotionWorld world, double rate, boolean cutsSilences) {
        this.source = source;
        this.world = world;
        this.rate = rate;
        this.cutsSilences = cutsSilences;
    }

    @Override
    public boolean step() throws IOException {
        if (result != null) {
            return false;
        }
        boolean ticked = rate == Replay.RECORDED_FRAMES ? playFrame() : playEvenTick();
        if (!ticked) {
            result = finish();
        }
        return ticked;
    }

    Replay.Result playAll(Replay.TickListener listener) throws IOException {
        while (step()) {
            listener.ticked(world);
        }
        return Objects.requireNonNull(result);
    }

    private boolean playFrame() throws IOException {
        for (LogEntry entry = read(); entry != null; entry = read()) {
            if (entry.kind() != LogEntry.Kind.EVENT) {
                tick(entry.time());
                return true;
            }
            apply(entry);
        }
        return false;
    }

    private boolean playEvenTick() throws IOException {
        if (cutsSilences && silentWork > SILENCE_ENTITY_TICKS && clockTicks / rate - silentSince > SILENCE_SECONDS) {
            clockTicks = leap(clockTicks);
        }
        double now = clockTicks / rate;
        double next = (clockTicks + 1) / rate;
        boolean applied = applyUpTo(now);
        holdUpTo(next);
        if (end != null ? next > end.time() + SLACK : (held.isEmpty() && !applied && now >= lastRead - SLACK)) {
            return false;
        }
        tick(next);
        clockTicks++;
        if (applied) {
            silentSince = now;
            silentWork = 0;
        }
        silentWork += Math.max(1, world.entities().size());
        return true;
    }

    /** Moves the clock to just before the next entry, and gives the number of the tick that it is then at. */
    private long leap(long done) {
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
    }

    /** Reads what follows the end too, so that a bad line or a misplaced end does not pass unseen. */
    private Replay.Result finish() throws IOException {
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
