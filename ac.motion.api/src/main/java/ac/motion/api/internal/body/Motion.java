package ac.motion.api.internal.body;

import ac.motion.api.body.PhysicsState;
import ac.motion.api.collision.Footing;
import ac.motion.api.collision.Support;
import ac.motion.api.internal.check.Require;
import ac.motion.api.space.Frame;
import ac.motion.api.state.SavedValues;
import ac.motion.api.state.StateHash;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A body's ballistic state: velocity, spin, footing and whether gravity is acting. */
public final class Motion {
    /** Along Z, in m/s². */
    public static final float GRAVITY = -9.8f;

    static final float TOP_SPEED = 50;

    private static final float SMALL_SPEED = 0.25f;
    private static final float LEAST_SINKING = 0.01f;
    private static final double COS_10_DEGREES = 0.98480775;

    private final Vector3f velocity = new Vector3f();

    private float measuredX;
    private float measuredY;
    private float measuredZ;
    private final Footing footing = new Footing();

    /** Hardly any body spins, so the vector is made on first use. */
    private @Nullable Vector3f omega;

    private boolean walkable;

    /** Whether gravity is acting. It follows the footing and the physics state only where retail refreshes it. */
    private boolean accelerating;

    private boolean launched;
    private boolean jumped;
    private float hangingSeconds;
    private float hangingHeight;

    /** The vector is live. Hand a plugin or a host only a copy of it. */
    public Vector3fc velocity() {
        return velocity;
    }

    public Vector3fc omega() {
        return omega == null ? Require.ZERO : omega;
    }

    /** The last substep's real displacement, divided by its length in time. */
    public Vector3f measured(Vector3f dest) {
        return dest.set(measuredX, measuredY, measuredZ);
    }

    public Footing footing(Footing dest) {
        return dest.set(footing);
    }

    public boolean inContact() {
        return footing.hasPlane();
    }

    /** Whether it counts as standing on walkable ground. A change of this is a ground edge. */
    public boolean onWalkable() {
        return walkable;
    }

    public boolean hasVelocity() {
        return velocity.x != 0 || velocity.y != 0 || velocity.z != 0;
    }

    /** Whether nothing here moves or turns the body, or has just done so. */
    public boolean isStill() {
        return isZero(measuredX, measuredY, measuredZ)
                && isZero(velocity.x, velocity.y, velocity.z)
                && (omega == null || isZero(omega.x, omega.y, omega.z))
                && !accelerating
                && !launched
                && !jumped;
    }

    /** Whether its velocity has been set since its last substep began. Retail: {@code jumped_this_frame}. */
    public boolean hasJumped() {
        return jumped;
    }

    /** Whether a vector update has come since its last commit. */
    public boolean isLaunched() {
        return launched;
    }

    /** Notes a substep in which it all but hung in the air at a height. Returns the seconds since it last got lower. */
    @PhysicsOnly
    public float hang(float height, float dt) {
        if (hangingSeconds == 0 || height < hangingHeight - LEAST_SINKING) {
            hangingSeconds = 0;
            hangingHeight = height;
        }
        hangingSeconds += dt;
        return hangingSeconds;
    }

    @PhysicsOnly
    public void endHanging() {
        hangingSeconds = 0;
    }

    /** How the body stands when a sweep starts: a velocity away from the contact plane lifts it off. */
    public Support support() {
        if (!inContact() || speedOffPlane() > Frame.EPSILON) {
            return Support.NONE;
        }
        if (walkable) {
            return Support.WALKABLE;
        }
        // A body that has taken off from walkable ground is in the air however slow it is, or it would never land.
        return footing.isWalkable() ? Support.NONE : Support.STEEP;
    }

    /** Ignores a change that is too small to count. Retail: {@code set_velocity}. */
    @PhysicsOnly
    public void setVelocity(float x, float y, float z) {
        if (Math.abs(x - velocity.x) >= Frame.EPSILON
                || Math.abs(y - velocity.y) >= Frame.EPSILON
                || Math.abs(z - velocity.z) >= Frame.EPSILON) {
            velocity.set(x, y, z);
            limitSpeed();
            jumped = true;
        }
    }

    @PhysicsOnly
    public void stop() {
        velocity.zero();
    }

    @PhysicsOnly
    public void setOmega(float x, float y, float z) {
        if (omega != null) {
            omega.set(x, y, z);
        } else if (!Require.ZERO.equals(x, y, z)) {
            omega = new Vector3f(x, y, z);
        }
    }

    @PhysicsOnly
    public void setMeasured(float x, float y, float z) {
        measuredX = x;
        measuredY = y;
        measuredZ = z;
    }

    @PhysicsOnly
    public void setLaunched(boolean launched) {
        this.launched = launched;
    }

    @PhysicsOnly
    public void clearJumped() {
        jumped = false;
    }

    @PhysicsOnly
    public void setWalkable(boolean walkable) {
        this.walkable = walkable;
    }

    @PhysicsOnly
    public void setFooting(Footing other) {
        footing.set(other);
    }

    /** Takes the footing that a sweep ended on. Stalls in a row are remembered, until the third or a free step. */
    @PhysicsOnly
    public void continueOn(Footing swept) {
        int stalls = swept.stalls();
        int carried = stalls == 0 || stalls >= 3 ? 0 : Math.max(stalls, footing.stalls());
        footing.set(swept).setStalls(carried);
    }

    @PhysicsOnly
    public void clearFooting() {
        footing.clear();
    }

    @PhysicsOnly
    public void clearSliding() {
        footing.clearSliding();
    }

    /** Retail: {@code calc_acceleration}. */
    @PhysicsOnly
    public void refreshGravity(int physicsState) {
        boolean resting = inContact() && walkable && (physicsState & PhysicsState.SLEDDING) == 0;
        accelerating = !resting && (physicsState & PhysicsState.GRAVITY) != 0;
        if (resting) {
            setOmega(0, 0, 0);
        }
    }

    @PhysicsOnly
    public void suspendGravity() {
        accelerating = false;
    }

    /** Moves a frame by velocity, gravity and omega. Retail: {@code UpdatePhysicsInternal}. */
    @PhysicsOnly
    public void integrate(Frame frame, float dt, float friction, boolean sledding) {
        float gravity = accelerating ? GRAVITY : 0;
        if (hasVelocity()) {
            float squared = limitSpeed();
            if (walkable && speedOffPlane() < SMALL_SPEED) {
                applyFriction(sledding ? sleddingFriction(squared, friction) : friction, dt);
            }
            if (squared - SMALL_SPEED * SMALL_SPEED < Frame.EPSILON) {
                velocity.zero();
            }
            frame.translate(velocity.x * dt, velocity.y * dt, velocity.z * dt + 0.5f * gravity * dt * dt);
        }
        velocity.z += gravity * dt;
        if (omega != null) {
            frame.spin(omega.x * dt, omega.y * dt, omega.z * dt);
        }
    }

    @PhysicsOnly
    public void bounce(Vector3fc normal, float elasticity) {
        float into = velocity.x * normal.x() + velocity.y * normal.y() + velocity.z * normal.z();
        if (into < 0) {
            float change = -(1 + elasticity) * into;
            velocity.add(change * normal.x(), change * normal.y(), change * normal.z());
        }
    }

    public void exchange(SavedValues values) {
        Vector3f measured = measured(new Vector3f());
        values.exchange("measuredVelocity", measured);
        setMeasured(measured.x, measured.y, measured.z);
        SavedValues sliding = values.section("sliding");
        if (footing.isSliding() || !sliding.isEmpty()) {
            footing.setSliding(
                    sliding.exchange("x", (float) footing.slideX()), sliding.exchange("y", (float) footing.slideY()));
        }
    }

    void set(Motion other) {
        velocity.set(other.velocity);
        omega = other.omega == null ? null : new Vector3f(other.omega);
        setMeasured(other.measuredX, other.measuredY, other.measuredZ);
        footing.set(other.footing);
        walkable = other.walkable;
        hangingSeconds = other.hangingSeconds;
        hangingHeight = other.hangingHeight;
        accelerating = other.accelerating;
        launched = other.launched;
        jumped = other.jumped;
    }

    void hash(StateHash hash) {
        footing.hash(hash.add(velocity).add(omega()).add(measured(new Vector3f())));
        hash.add(walkable)
                .add(accelerating)
                .add(launched)
                .add(jumped)
                .add(hangingSeconds)
                .add(hangingHeight);
    }

    /** A negative zero does not count, since a tick would change it. */
    private static boolean isZero(float x, float y, float z) {
        return (Float.floatToRawIntBits(x) | Float.floatToRawIntBits(y) | Float.floatToRawIntBits(z)) == 0;
    }

    private double speedOffPlane() {
        return velocity.x * footing.normalX() + velocity.y * footing.normalY() + velocity.z * footing.normalZ();
    }

    /** Returns the squared speed. */
    private float limitSpeed() {
        float squared = velocity.x * velocity.x + velocity.y * velocity.y + velocity.z * velocity.z;
        if (squared <= TOP_SPEED * TOP_SPEED) {
            return squared;
        }
        velocity.mul(TOP_SPEED / (float) Math.sqrt(squared));
        return TOP_SPEED * TOP_SPEED;
    }

    private float sleddingFriction(float squaredSpeed, float usual) {
        if (squaredSpeed < 1.25f * 1.25f) {
            return 1;
        }
        return squaredSpeed >= 2.5f * 2.5f && footing.normalZ() < COS_10_DEGREES ? 0.2f : usual;
    }

    private void applyFriction(float friction, float dt) {
        double off = speedOffPlane();
        // StrictMath.pow would allocate on JDK 17.
        double kept = StrictMath.exp(dt * StrictMath.log(1.0 - friction));
        velocity.set(
                (velocity.x - off * footing.normalX()) * kept,
                (velocity.y - off * footing.normalY()) * kept,
                (velocity.z - off * footing.normalZ()) * kept);
    }
}
