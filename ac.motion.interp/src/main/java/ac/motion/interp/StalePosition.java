package ac.motion.interp;

import ac.motion.api.state.StateHash;

/**
 * Recognises a position that may be older than the stop which it follows. Servers relay keys faster than positions, so
 * one that comes just after a stop often lies behind it.
 */
final class StalePosition {
    /** A position may be this many seconds older than a movement that arrives with it. */
    private static final float MOST_SECONDS = 0.3f;

    /** The sender's velocity before its stop. */
    private final Delta approach = new Delta();

    private float sinceStop = MOST_SECONDS;

    /** Hears of a stop that came with no position, from a velocity. */
    void stopped(Delta rate) {
        approach.set(rate);
        sinceStop = 0;
    }

    void pass(float dt) {
        sinceStop = Math.min(MOST_SECONDS, sinceStop + dt);
    }

    /** Whether a position's age may explain why it lies this way from the estimate. */
    boolean explains(Delta surprise) {
        return sinceStop < MOST_SECONDS
                && surprise.levelDot(approach) < 0
                && surprise.levelLength() < (MOST_SECONDS + sinceStop) * approach.levelLength();
    }

    void forget() {
        sinceStop = MOST_SECONDS;
    }

    void set(StalePosition other) {
        approach.set(other.approach);
        sinceStop = other.sinceStop;
    }

    void hash(StateHash hash) {
        approach.hash(hash.add(sinceStop));
    }
}
