package ac.motion.interp;

import ac.motion.api.state.StateHash;

/** Says how much of the gap between a body and its target to close in each substep. */
final class Easing {
    /** A standing body covers any gap in this many seconds, at an even speed: it must not be seen to glide. */
    private static final float SETTLE_SECONDS = 0.14f;

    /** The spring's natural frequency times the smoothing time. At 3, four fifths of a gap go in that time. */
    private static final float STIFFNESS = 3;

    /** Headings close this many times faster than positions: a body that travels sideways looks worse than a swerve. */
    private static final float TURN_HASTE = 2;

    /** A correction leaves a moving body at least this share of its speed. */
    private static final float LEAST_SPEED_SHARE = 0.3f;

    /** A body that is further past its target than it travels in this many seconds may turn back. */
    private static final float LONGEST_WAIT_SECONDS = 0.3f;

    /** So may a slow one, but only if it is also further past it than this, in metres. */
    private static final float LONGEST_WAIT_DISTANCE = 1;

    private final float smoothingTime;

    /** How fast the gap is being closed. */
    private final Delta speed = new Delta();

    private float settleSecondsLeft = SETTLE_SECONDS;

    Easing(float smoothingTime) {
        this.smoothingTime = smoothingTime;
    }

    /** Hears that the gap has been set anew. */
    void retarget() {
        settleSecondsLeft = SETTLE_SECONDS;
    }

    /** The correction for a substep. */
    Delta step(Delta gap, boolean travels, float topSpeed, float dt, Delta dest) {
        if (smoothingTime == 0) {
            dest.set(gap).scaleMove(gap.length() < CatchUp.ARRIVAL_DISTANCE ? 0 : 1);
        } else if (travels) {
            retarget();
            spring(gap, dt, dest);
        } else {
            dest.clear().add(gap, dt / Math.max(dt, Math.min(settleSecondsLeft, smoothingTime)));
            settleSecondsLeft = Math.max(0, settleSecondsLeft - dt);
            speed.clear();
        }
        float length = dest.length();
        if (length > topSpeed * dt) {
            dest.scaleMove(topSpeed * dt / length);
            speed.set(dest.east / dt, dest.north / dt, dest.up / dt, speed.turn);
        }
        return dest;
    }

    /** Weakens a correction that would halt a moving body or send it backward, unless it is far past its target. */
    void keepGoing(Delta gap, Delta rate, float dt, Delta correction) {
        float pace = rate.levelLength();
        if (smoothingTime == 0 || pace == 0) {
            return;
        }
        float overshoot = -gap.levelDot(rate) / pace;
        float excess = -correction.levelDot(rate) / pace - (1 - LEAST_SPEED_SHARE) * pace * dt;
        if (excess > 0 && overshoot < Math.max(LONGEST_WAIT_DISTANCE, LONGEST_WAIT_SECONDS * pace)) {
            correction.east += rate.east * excess / pace;
            correction.north += rate.north * excess / pace;
        }
    }

    void restart() {
        speed.clear();
        retarget();
    }

    void set(Easing other) {
        speed.set(other.speed);
        settleSecondsLeft = other.settleSecondsLeft;
    }

    void hash(StateHash hash) {
        speed.hash(hash.add(settleSecondsLeft));
    }

    /** One step of a critically damped spring, solved exactly so that it feels the same at any tick rate. */
    private void spring(Delta gap, float dt, Delta dest) {
        float stiffness = STIFFNESS / smoothingTime;
        float x = stiffness * dt;
        float decay = decay(x);
        float ofGap = 1 - (1 + x) * decay;
        dest.clear().add(gap, ofGap).add(speed, dt * decay);
        speed.scaleMove((1 - x) * decay).add(gap, stiffness * x * decay);
        speed.turn = 0;
        dest.turn = gap.turn * (1 - decay(TURN_HASTE * x));
    }

    /** Nearly e to the power of -x, for x from 0 up, with the same bits on every JVM. */
    private static float decay(float x) {
        return 1 / (1 + x * (1 + x * (0.5f + x * (1 / 6f + x / 24))));
    }
}
