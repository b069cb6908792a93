package ac.motion.api.internal.body;

import ac.motion.api.state.StateHash;

/** Whether a body is being ticked, and how far in time it has got. */
public final class Activity {
    private boolean active;
    private double updateTime;
    private double previousTime;
    private double lastInView;
    private boolean farFromViewer;

    public boolean isActive() {
        return active;
    }

    /** The time that it has been simulated up to. */
    public double updateTime() {
        return updateTime;
    }

    /** The time of its previous pose. */
    public double previousTime() {
        return previousTime;
    }

    /** Whether it was at or beyond the edge of the area round a viewer, at the last tick. */
    public boolean isFarFromViewer() {
        return farFromViewer;
    }

    public void setFarFromViewer(boolean far) {
        farFromViewer = far;
    }

    public double lastInView() {
        return lastInView;
    }

    public void setLastInView(double time) {
        lastInView = time;
    }

    public void beginTick() {
        previousTime = updateTime;
    }

    public void advanceTo(double time) {
        updateTime = time;
    }

    /** Gives it the times of a tick that it was left out of. */
    public void skipTo(double start, double end) {
        previousTime = start;
        updateTime = end;
    }

    public void deactivate() {
        active = false;
    }

    void activate(double now) {
        active = true;
        updateTime = now;
    }

    void set(Activity other) {
        active = other.active;
        updateTime = other.updateTime;
        previousTime = other.previousTime;
        lastInView = other.lastInView;
        farFromViewer = other.farFromViewer;
    }

    void hash(StateHash hash) {
        hash.add(active).add(updateTime).add(previousTime).add(lastInView).add(farFromViewer);
    }
}
