package ac.motion.table;

import ac.motion.api.asset.AnimationHook;

/** A hook, and when it fires. */
public final class TimedHook {
    private final AnimationHook hook;
    private final double seconds;

    TimedHook(AnimationHook hook, double seconds) {
        this.hook = hook;
        this.seconds = seconds;
    }

    /** The hook. */
    public AnimationHook hook() {
        return hook;
    }

    /** Seconds from the start of the motion, or of the cycle's pass. An entity hears of it in the tick that covers this. */
    public double seconds() {
        return seconds;
    }

    @Override
    public String toString() {
        return hook + " at " + seconds + " s";
    }
}
