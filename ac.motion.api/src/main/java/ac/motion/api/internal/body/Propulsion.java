package ac.motion.api.internal.body;

import ac.motion.api.state.StateHash;

/** The velocity in its own axes, and the spin, that a body's motion state gave it in the last substep. */
public final class Propulsion {
    private float right;
    private float forward;
    private float spin;

    public float right() {
        return right;
    }

    public float forward() {
        return forward;
    }

    /** Radians a second about its own up axis. */
    public float spin() {
        return spin;
    }

    public boolean isNone() {
        return right == 0 && forward == 0 && spin == 0;
    }

    @PhysicsOnly
    public void setVelocity(float right, float forward) {
        this.right = right;
        this.forward = forward;
    }

    @PhysicsOnly
    public void setSpin(float spin) {
        this.spin = spin;
    }

    @PhysicsOnly
    public void stop() {
        right = 0;
        forward = 0;
        spin = 0;
    }

    void set(Propulsion other) {
        right = other.right;
        forward = other.forward;
        spin = other.spin;
    }

    void hash(StateHash hash) {
        hash.add(right).add(forward).add(spin);
    }
}
