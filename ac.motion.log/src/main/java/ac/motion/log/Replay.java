package ac.motion.log;

import ac.motion.api.MotionWorld;
import java.io.IOException;

/**
 * Plays timed events into a new world. It is an immutable choice of clock, and may be run any number of times.
 *
 * <p>At a rate of R ticks a second, tick k runs at the time k/R. Before it, every pending event with a time of at most
 * (k - 1)/R is applied, in order. The last tick is the last one not after the source's end; with no end, it is the one
 * that shows the last event.
 */
public final class Replay {
    /** The lowest rate, in ticks a second. */
    public static final double MIN_RATE = 0.001;

    /** The highest rate, in ticks a second. */
    public static final double MAX_RATE = 10_000;

    static final double RECORDED_FRAMES = 0;

    private final double rate;
    private final boolean cutsSilences;

    private Replay(double rate, boolean cutsSilences) {
        this.rate = rate;
        this.cutsSilences = cutsSilences;
    }

    /** Ticks evenly, so many times a second. Recorded frames are passed over. */
    public static Replay atRate(double rate) {
        if (!(rate >= MIN_RATE && rate <= MAX_RATE)) {
            throw new IllegalArgumentException("the rate is " + rate + ", but must be from 0.001 to 10000");
        }
        return new Replay(rate, true);
    }

    /** Ticks at each frame of a recording, and applies its events in between, just as its host did. */
    public static Replay asRecorded() {
        return new Replay(RECORDED_FRAMES, false);
    }

    /**
     * The same clock, but with every tick of every silence. By default a silence is played for 15 minutes or for two
     * million entity-ticks, whichever is longer, and the clock then leaps to the next entry. An empty world leaps after
     * two million ticks.
     */
    public Replay playingAllSilences() {
        return new Replay(rate, false);
    }

    /** Plays the whole source into a world that has not been advanced yet, and closes neither. */
    public Result run(EventSource source, MotionWorld world, TickListener listener) throws IOException {
        return begin(source, world).playAll(listener);
    }

    /**
     * As {@link #run}, for a caller that has a loop of its own. Nothing is played before the first step.
     *
     * @since 0.2.0
     */
    public Stepper start(EventSource source, MotionWorld world) {
        return begin(source, world);
    }

    private ReplayRun begin(EventSource source, MotionWorld world) {
        if (world.time() != 0) {
            throw new IllegalArgumentException("a replay needs a new world, but this one is at " + world.time() + " s");
        }
        return new ReplayRun(source, world, rate, cutsSilences);
    }

    /**
     * A replay that goes one tick at a time.
     *
     * @since 0.2.0
     */
    public interface Stepper {
        /** Applies the events that are due and runs the next tick, or returns false if the last has been run. */
        boolean step() throws IOException;
    }

    /** Is called after each tick. {@link TraceWriter#write} is one. */
    @FunctionalInterface
    public interface TickListener {
        /** A tick has run, and {@link MotionWorld#time()} is its time. */
        void ticked(MotionWorld world) throws IOException;
    }

    /** What a replay did. */
    public static final class Result {
        private final long ticks;
        private final long events;
        private final long eventsAfterEnd;
        private final double skippedSeconds;

        Result(long ticks, long events, long eventsAfterEnd, double skippedSeconds) {
            this.ticks = ticks;
            this.events = events;
            this.eventsAfterEnd = eventsAfterEnd;
            this.skippedSeconds = skippedSeconds;
        }

        /** How many ticks ran. */
        public long ticks() {
            return ticks;
        }

        /** How many events were handed to the world. */
        public long events() {
            return events;
        }

        /** How many events came too late for the last tick. */
        public long eventsAfterEnd() {
            return eventsAfterEnd;
        }

        /** How many seconds of silence had no ticks. */
        public double skippedSeconds() {
            return skippedSeconds;
        }
    }
}
