package ac.motion.api.internal.sim;

import ac.motion.api.body.PhysicsState;
import ac.motion.api.collision.Footing;
import ac.motion.api.collision.Support;
import ac.motion.api.space.Frame;
import ac.motion.api.state.StateHash;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A body's ballistic state: velocity, spin, footing and whether gravity is acting. */
public final class Motion {
    /** Along Z, in m/s². */
    public static final float GRAVITY = -9.8f;

    static final float TOP_SPEED = 50;
    private static final float SMALL_SPEED = 0.25f;
    private static final double COS_10_DEGREES = 0.98480775;

    final Vector3f velocity = new Vector3f();
    final Vector3f omega = new Vector3f();
    /** The last substep's real displacement, divided by its length in time. */
    final Vector3f measured = new Vector3f();

    final Footing footing = new Footing();
    boolean walkable;
    /** Whether gravity is acting. It follows the footing and the physics state only where retail refreshes it. */
    boolean accelerating;
    /** Whether the velocity has been set since the last substep began. Retail: {@code jumped_this_frame}. */
    boolean jumped;

    boolean inContact() {
        return footing.hasPlane();
    }

    void setVelocity(float x, float y, float z) {
        if (Math.abs(x - velocity.x) >= Frame.EPSILON
                || Math.abs(y - velocity.y) >= Frame.EPSILON
                || Math.abs(z - velocity.z) >= Frame.EPSILON) {
            velocity.set(x, y, z);
            limitSpeed();
            jumped = true;
        }
    }

    /** How the body stands when a sweep starts: a velocity away from the contact plane lifts it off. */
    Support support() {
        if (!inContact() || speedOffPlane() > Frame.EPSILON) {
            return Support.NONE;
        }
        return walkable ? Support.WALKABLE : Support.STEEP;
    }

    /** Retail: {@code calc_acceleration}. */
    void refreshAcceleration(int physicsState) {
        boolean resting = inContact() && walkable && (physicsState & PhysicsState.SLEDDING) == 0;
        accelerating = !resting && (physicsState & PhysicsState.GRAVITY) != 0;
        if (resting) {
            omega.zero();
        }
    }

    boolean hasVelocity() {
        return velocity.x != 0 || velocity.y != 0 || velocity.z != 0;
    }

    /** Moves a frame by velocity, gravity and omega. Retail: {@code UpdatePhysicsInternal}. */
    void integrate(Frame frame, float dt, float friction, boolean sledding) {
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
        frame.spin(omega.x * dt, omega.y * dt, omega.z * dt);
    }

    void bounce(Vector3fc normal, float elasticity) {
        float into = velocity.x * normal.x() + velocity.y * normal.y() + velocity.z * normal.z();
        if (into < 0) {
            float change = -(1 + elasticity) * into;
            velocity.add(change * normal.x(), change * normal.y(), change * normal.z());
        }
    }

    void set(Motion other) {
        velocity.set(other.velocity);
        omega.set(other.omega);
        measured.set(other.measured);
        footing.set(other.footing);
        walkable = other.walkable;
        accelerating = other.accelerating;
        jumped = other.jumped;
    }

    void hash(StateHash hash) {
        footing.hash(hash.add(velocity)
                .add(omega)
                .add(measured)
                .add(walkable)
                .add(accelerating)
                .add(jumped));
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
