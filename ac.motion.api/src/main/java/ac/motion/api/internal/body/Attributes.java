package ac.motion.api.internal.body;

import ac.motion.api.body.PhysicsState;
import ac.motion.api.state.SavedValues;
import ac.motion.api.state.StateHash;

/** What decides a body's shape and what it meets: its physics state, its size, its still pose and a missile's target. */
public final class Attributes {
    /** The physics state bits that a missile has until it hits something. */
    public static final int MISSILE_BITS = PhysicsState.MISSILE | PhysicsState.ALIGN_PATH | PhysicsState.PATH_CLIPPED;

    private int physicsState = PhysicsState.DEFAULT;
    private float scale = 1;
    private float scaleGoal;
    private float scaleSeconds;
    private int placement;
    private int missileTarget;
    private boolean wantsSolid;
    private double changedAt;

    public int physicsState() {
        return physicsState;
    }

    public void setPhysicsState(int state) {
        physicsState = state;
    }

    public void setBits(int bits, boolean on) {
        physicsState = on ? physicsState | bits : physicsState & ~bits;
    }

    public float scale() {
        return scale;
    }

    /** Starts to grow or shrink evenly. */
    public void scaleTo(float goal, float seconds) {
        scaleGoal = goal;
        scaleSeconds = seconds;
    }

    public boolean isScaling() {
        return scaleSeconds > 0;
    }

    public void continueScaling(float dt) {
        scale = dt >= scaleSeconds ? scaleGoal : scale + (scaleGoal - scale) * dt / scaleSeconds;
        scaleSeconds = Math.max(0, scaleSeconds - dt);
    }

    /** Which of its setup's still poses it shows when no animation plays. */
    public int placement() {
        return placement;
    }

    public void setPlacement(int placement) {
        this.placement = placement;
    }

    public int missileTarget() {
        return missileTarget;
    }

    public void aimAt(int target) {
        missileTarget = target;
    }

    /** Whether it is to stop being ethereal as soon as nobody is inside it. */
    public boolean wantsSolid() {
        return wantsSolid;
    }

    public void setWantsSolid(boolean wantsSolid) {
        this.wantsSolid = wantsSolid;
    }

    /** When it last came to be in anybody's way: it moved, turned solid or, as a creature, appeared. */
    public double changedAt() {
        return changedAt;
    }

    public void noteChange(double time) {
        changedAt = time;
    }

    void setScale(float scale) {
        this.scale = scale;
    }

    public void exchange(SavedValues values) {
        missileTarget = values.exchange("missileTarget", missileTarget);
        wantsSolid = values.exchange("wantsSolid", wantsSolid);
    }

    void set(Attributes other) {
        physicsState = other.physicsState;
        scale = other.scale;
        scaleGoal = other.scaleGoal;
        scaleSeconds = other.scaleSeconds;
        placement = other.placement;
        missileTarget = other.missileTarget;
        wantsSolid = other.wantsSolid;
        changedAt = other.changedAt;
    }

    void hash(StateHash hash) {
        hash.add(physicsState).add(scale).add(scaleGoal).add(scaleSeconds);
        hash.add(placement).add(missileTarget).add(wantsSolid).add(changedAt);
    }
}
