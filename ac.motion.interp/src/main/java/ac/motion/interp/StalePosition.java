package ac.motion.interp;

import ac.motion.api.state.StateHash;

/**
 * Sets aside a position that may be older than the stop which it follows. Servers relay keys faster than positions, so
 * one that comes just after a stop often lies behind it. It counts after all if no other comes to replace it.
 */
final class StalePosition {
    /** A position may be this many seconds older than a movement that arrives with it. */
    private static final float MOST_SECONDS = 0.3f;

    /** The sender's velocity before its stop. */
    private final Delta approach = new Delta();

    private float sinceStop = MOST_SECONDS;

    /** By how much the position would have moved the estimate, or zero if none is set aside. */
    final Delta aside = new Delta();

    /** Hears of a stop that came with no position, from a velocity. */
    void stopped(Delta rate) {
        approach.set(rate);
        sinceStop = 0;
    }

    void pass(float dt) {
        sinceStop = Math.min(MOST_SECONDS, sinceStop + dt);
    }

    /** Takes out of a position's surprise the level move, if its age may explain that. */
    void sift(Delta surprise) {
        aside.clear();
        boolean behind = surprise.levelDot(approach) < 0;
        if (sinceStop < MOST_SECONDS
                && behind
                && surprise.levelLength() < (MOST_SECONDS + sinceStop) * approach.levelLength()) {
            aside.set(surprise.east, surprise.north, 0, 0);
            surprise.add(aside, -1);
        }
    }

    void forget() {
        aside.clear();
        sinceStop = MOST_SECONDS;
    }

    void set(StalePosition other) {
        approach.set(other.approach);
        sinceStop = other.sinceStop;
        aside.set(other.aside);
    }

    void hash(StateHash hash) {
        approach.hash(hash.add(sinceStop));
        aside.hash(hash);
    }
}
