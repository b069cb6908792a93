package ac.motion.interp;

import ac.motion.api.state.StateHash;

/** A critically damped spring that closes a gap. It is solved exactly, so that it feels the same at any tick rate. */
final class Spring {
    /** The natural frequency times the smoothing time. At 3, four fifths of a gap go in that time. */
    private static final float STIFFNESS = 3;

    /** Headings close this many times faster than positions: a body that travels sideways looks worse than a swerve. */
    private static final float TURN_HASTE = 2;

    private final float smoothingTime;

    /** How fast the gap is being closed. */
    private final Delta speed = new Delta();

    Spring(float smoothingTime) {
        this.smoothingTime = smoothingTime;
    }

    /** The part of a gap to close in a substep, at no more than a top speed. */
    Delta step(Delta gap, float topSpeed, float dt, Delta dest) {
        if (gap.isZero()) {
            dest.clear();
            speed.clear();
        } else if (smoothingTime == 0) {
            dest.set(gap).scaleMove(gap.length() < CatchUp.ARRIVAL_DISTANCE ? 0 : 1);
        } else {
            float stiffness = STIFFNESS / smoothingTime;
            float x = stiffness * dt;
            float decay = decay(x);
            dest.clear().add(gap, 1 - (1 + x) * decay).add(speed, dt * decay);
            speed.scaleMove((1 - x) * decay).add(gap, stiffness * x * decay);
            speed.turn = 0;
            dest.turn = gap.turn * turnShare(dt);
        }
        float length = dest.length();
        if (length > topSpeed * dt) {
            dest.scaleMove(topSpeed * dt / length);
            heldTo(dest, dt);
        }
        return dest;
    }

    /** The share of a gap in heading to close in a substep. */
    float turnShare(float dt) {
        return smoothingTime == 0 ? 1 : 1 - decay(TURN_HASTE * STIFFNESS * dt / smoothingTime);
    }

    /** Hears that only this much of its last step was allowed, so that it does not wind up. */
    void heldTo(Delta step, float dt) {
        speed.set(step.east / dt, step.north / dt, step.up / dt, 0);
    }

    void restart() {
        speed.clear();
    }

    void set(Spring other) {
        speed.set(other.speed);
    }

    void hash(StateHash hash) {
        speed.hash(hash);
    }

    /** Nearly e to the power of -x, for x from 0 up, with the same bits on every JVM. */
    private static float decay(float x) {
        return 1 / (1 + x * (1 + x * (0.5f + x * (1 / 6f + x / 24))));
    }
}
