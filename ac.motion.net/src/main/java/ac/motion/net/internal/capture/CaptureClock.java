package ac.motion.net.internal.capture;

import ac.motion.net.internal.wire.WireLimits;

/**
 * Turns the timestamps of a file's records into a time that never goes back. A timestamp that its two neighbours
 * contradict is ignored. Where the clock was set back, or leaps beyond any pause in play, time goes on from where it was.
 */
final class CaptureClock {
    static final long SECOND = 1_000_000_000L;

    /** Records of different interfaces or processors may be out of order by this much. */
    private static final long DISORDER = SECOND;

    private final Report report;
    private boolean running;
    private long latest;
    private long elapsed;

    CaptureClock(Report report) {
        this.report = report;
    }

    /** The seconds since the first record. */
    double seconds() {
        return (double) elapsed / SECOND;
    }

    /** Lets the next record's time follow on from the present, whatever its timestamp. */
    void splice() {
        running = false;
    }

    /** Moves to a record's timestamp, given that of the next record, or the same again for the last. */
    void advance(long nanos, long nextNanos) {
        long step = running ? nanos - latest : 0;
        long stepToNext = running ? nextNanos - latest : nextNanos - nanos;
        boolean nextFollowsOn = stepToNext >= -DISORDER;
        if (nextFollowsOn && (step < -DISORDER || step - stepToNext > DISORDER)) {
            report.warn("timestamp", "its timestamp is out of line, and is ignored");
        } else if (step < -DISORDER || step > WireLimits.GAP_SECONDS * SECOND) {
            report.warn("clock", "the capture's clock leaps by " + step / SECOND + " s, which is left out");
            latest = nanos;
        } else if (step >= 0) {
            elapsed += Math.min(step, Long.MAX_VALUE - elapsed);
            latest = nanos;
            running = true;
        }
    }
}
