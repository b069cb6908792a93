package ac.motion.interp;

import ac.motion.api.space.Frame;
import ac.motion.api.state.StateHash;

/**
 * Works out how late each position is, against the link's usual delay.
 *
 * <p>A position that seems to lie behind the estimate is either late, or right while the estimate has run ahead. This is a
 * one-dimensional Kalman filter that shares the blame between the two, by the link's jitter, which it measures as it
 * goes. Until it has seen jitter it believes every position in full.
 */
final class LatenessFilter {
    /** How far the local model of a body's speed may be off, as a share of that speed. */
    private static final float SPEED_DOUBT = 0.01f;

    /** How far the estimate's timing may slip at a change of movement, in seconds: about half an animation frame. */
    private static final float CHANGE_DOUBT = 0.007f;

    /** The variance of the timing that a miss implies, for each square second of the miss. */
    private static final float MISS_DOUBT = 2;

    /** No position is taken to be later or earlier than this many times the jitter. The rest is believed. */
    private static final float MOST_JITTERS = 3;

    /** Positions that seem further off than this many seconds were surprised by something other than the link. */
    private static final float LONGEST_SURPRISE = 0.25f;

    /** The jitter is the mean of about this many of the latest samples. */
    private static final int JITTER_MEMORY = 40;

    /** A radian of heading counts as so many metres of travel: the ratio of how exactly each is known. */
    private static final float METRES_PER_RADIAN = 5;

    /** The variance of the link's delay, in square seconds. */
    private float jitter;

    private int jitterSamples;

    /** The variance of the estimate's timing is {@code doubt * jitter + slip}. The first part outlasts a new estimate. */
    private float doubt = 1;

    private float slip;

    private float lastLateness;
    private float lastSurprise = Float.NaN;

    /**
     * Tells how many seconds late a position probably is that lies this way from a moving estimate.
     *
     * @param rate the estimate's velocity and turn rate, which this overwrites
     * @param lag by how many seconds the estimate is behind the present
     * @param interval the seconds since the position before
     */
    float lateness(Delta surprise, Delta rate, float lag, float interval) {
        float weight = METRES_PER_RADIAN * METRES_PER_RADIAN * rate.turn;
        float squaredSpeed = rate.levelDot(rate) + rate.up * rate.up + weight * rate.turn;
        if (squaredSpeed < Frame.EPSILON) {
            restart();
            return 0;
        }
        // The moment at which the estimate was nearest to the position, and by how far it missed it then.
        float seconds = -(surprise.levelDot(rate) + surprise.up * rate.up + weight * surprise.turn) / squaredSpeed;
        missed(rate.scaleMove(seconds).add(surprise, 1).levelLength() / (float) Math.sqrt(squaredSpeed));
        return weigh(seconds + lag, interval);
    }

    /**
     * Takes a position that seems to lie so many seconds behind a moving estimate, and tells how many seconds late it
     * probably is. {@code interval} is the time since the position before it.
     */
    private float weigh(float seemingLateness, float interval) {
        measureJitter(seemingLateness - lastLateness);
        float drift = SPEED_DOUBT * interval;
        float variance = doubt * jitter + slip + drift * drift;
        float gain = jitter == 0 ? 1 / (1 + 1 / doubt) : variance / (variance + jitter);
        float most = MOST_JITTERS * (float) Math.sqrt(jitter);
        float late = (1 - gain) * seemingLateness;
        lastLateness = Math.max(-most, Math.min(most, late));
        doubt = Math.abs(late) > most ? 1 : gain;
        slip = 0;
        return lastLateness;
    }

    /**
     * Hears that the estimate's path missed the next position by so many seconds' travel. No lateness explains that, and
     * whatever did, such as a wall or a steering mouse, has probably upset the estimate's timing about as much.
     */
    private void missed(float seconds) {
        slip += MISS_DOUBT * seconds * seconds;
    }

    /** Hears of a change of movement that came with a position, and whose lateness is therefore that position's. */
    void datedChange() {
        slip += CHANGE_DOUBT * CHANGE_DOUBT;
    }

    /** Hears of a change of movement that came alone, and may have been as late as any message. */
    void undatedChange() {
        doubt += 1;
    }

    /** Forgets the estimate's timing, as when it stands still, and keeps what is known of the link. */
    void restart() {
        doubt = 1;
        slip = 0;
        lastLateness = 0;
        lastSurprise = Float.NaN;
    }

    /**
     * Takes how much later a position is than the one before it would have it. One late message makes one interval too
     * long and the next too short, so jitter is what successive surprises have in opposite directions. A wrong speed or
     * a shove surprises in one direction only, and is not mistaken for it.
     */
    private void measureJitter(float surprise) {
        if (!(Math.abs(surprise) <= LONGEST_SURPRISE)) {
            lastSurprise = Float.NaN;
            return;
        }
        if (!Float.isNaN(lastSurprise)) {
            jitterSamples = Math.min(jitterSamples + 1, JITTER_MEMORY);
            jitter += (Math.max(0, -surprise * lastSurprise) - jitter) / jitterSamples;
        }
        lastSurprise = surprise;
    }

    void set(LatenessFilter other) {
        jitter = other.jitter;
        jitterSamples = other.jitterSamples;
        doubt = other.doubt;
        slip = other.slip;
        lastLateness = other.lastLateness;
        lastSurprise = other.lastSurprise;
    }

    void hash(StateHash hash) {
        hash.add(jitter).add(jitterSamples).add(doubt).add(slip);
        hash.add(lastLateness).add(lastSurprise);
    }
}
