package ac.motion.interp;

import ac.motion.api.state.StateHash;

/** How far a sender went in some seconds of one gait, against its motion table. Old seconds fade. */
final class PaceSample {
    /** A creature's usual pace cannot be told from fewer seconds than this. */
    static final float LEAST_SECONDS = 1;

    /** So many seconds gained or lost may be the link's jitter. */
    private static final float TELLING_SECONDS = 0.2f;

    private float seconds;

    /** In how many seconds the table would have gone as far. */
    private float tableSeconds;

    /** Adds a stretch at a share of the table's pace, and lets the earlier ones fade to about {@code memory} seconds. */
    void add(float duration, float share, float memory) {
        float kept = memory / (memory + duration);
        seconds = kept * seconds + duration;
        tableSeconds = kept * tableSeconds + share * duration;
    }

    /**
     * The share of the table's pace that it shows, or the expected one if jitter may explain the difference. A sample
     * of less than {@code leastSeconds} is made up to that length with the expected share.
     */
    float shareOr(float expected, float leastSeconds) {
        float gained = tableSeconds - expected * seconds;
        return Math.abs(gained) > TELLING_SECONDS ? expected + gained / Math.max(seconds, leastSeconds) : expected;
    }

    float seconds() {
        return seconds;
    }

    void clear() {
        seconds = 0;
        tableSeconds = 0;
    }

    void set(PaceSample other) {
        seconds = other.seconds;
        tableSeconds = other.tableSeconds;
    }

    void hash(StateHash hash) {
        hash.add(seconds).add(tableSeconds);
    }
}
