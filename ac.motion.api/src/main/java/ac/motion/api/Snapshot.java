package ac.motion.api;

import ac.motion.api.internal.engine.Engine;

/** A whole world as it was at one moment, plugin state included. It lives in memory, and belongs to that world. */
public final class Snapshot {
    private final Engine engine;
    private final Runnable restorer;
    private final double time;

    Snapshot(Engine engine) {
        this.engine = engine;
        restorer = engine.save();
        time = engine.time();
    }

    /** The world's time when it was taken, in seconds. */
    public double time() {
        return time;
    }

    void restoreInto(Engine target) {
        if (!target.equals(engine)) {
            throw new IllegalArgumentException("The snapshot was taken of another world.");
        }
        restorer.run();
    }
}
