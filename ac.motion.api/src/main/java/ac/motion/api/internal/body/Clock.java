package ac.motion.api.internal.body;

import ac.motion.api.state.StateHash;

/** A world's times, in seconds. */
public final class Clock {
    private double hostTime;
    private double now;
    private double lastTick;

    /** The time that the host has advanced to. With a fixed step it may be ahead of {@link #now()}. */
    public double hostTime() {
        return hostTime;
    }

    /** The time of the present tick, or between ticks the time at which events take effect. */
    public double now() {
        return now;
    }

    public double lastTick() {
        return lastTick;
    }

    public void setHostTime(double time) {
        hostTime = time;
    }

    public void setNow(double time) {
        now = time;
    }

    public void beginTick(double time) {
        now = time;
        lastTick = time;
    }

    public Clock set(Clock other) {
        hostTime = other.hostTime;
        now = other.now;
        lastTick = other.lastTick;
        return this;
    }

    /** Leaves the host's time out, so that with a fixed step the hash does not depend on the frame rate. */
    public void hash(StateHash hash) {
        hash.add(now).add(lastTick);
    }
}
