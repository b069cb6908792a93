package ac.motion.api.internal.physics;

import ac.motion.api.body.PhysicsState;
import ac.motion.api.collision.SweepResult;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Clock;
import ac.motion.api.internal.body.Motion;
import ac.motion.api.space.Frame;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** What launching, leaving the ground, falling and bouncing do to a body's velocity. */
public final class Flight {
    private final Clock clock;
    private final Vector3f vector = new Vector3f();

    public Flight(Clock clock) {
        this.clock = clock;
    }

    /** Retail: {@code set_velocity} and {@code set_omega}. */
    public void setVectors(Body body, Vector3fc velocity, Vector3fc omega) {
        Motion motion = body.motion();
        motion.setVelocity(velocity.x(), velocity.y(), velocity.z());
        motion.setOmega(omega.x(), omega.y(), omega.z());
        motion.setLaunched(motion.hasVelocity());
        body.activate(clock.now());
    }

    /** Gives a new velocity to a body that is in the air. Returns false, and does nothing, if it is not. */
    public boolean redirect(Body body, Vector3fc velocity) {
        if (body.motion().inContact()) {
            return false;
        }
        body.motion().setVelocity(velocity.x(), velocity.y(), velocity.z());
        return true;
    }

    public static void beginSubstep(Body body) {
        body.motion().clearJumped();
    }

    /** Drops the level part of a body's velocity. */
    public static void stopSliding(Body body) {
        body.motion().setVelocity(0, 0, body.motion().velocity().z());
    }

    /** Drops all of a body's velocity. */
    public static void stopFalling(Body body) {
        body.motion().setVelocity(0, 0, 0);
    }

    /** Moves a frame by a body's velocity, gravity and omega. */
    public static void integrate(Body body, Frame frame, float dt) {
        body.motion().integrate(frame, dt, body.friction(), body.is(PhysicsState.SLEDDING));
    }

    /** The caller acts on the edge, and then calls {@link #refreshGravity}. Retail: {@code set_on_walkable}. */
    public GroundEdge setWalkable(Body body, boolean walkable) {
        if (walkable == body.motion().onWalkable()) {
            return GroundEdge.NONE;
        }
        body.motion().setWalkable(walkable);
        return walkable ? GroundEdge.LANDED : GroundEdge.LEFT;
    }

    public void refreshGravity(Body body) {
        body.motion().refreshGravity(body.physicsState());
    }

    /** Has a body that jumps by itself forget that a vector update had launched it. */
    public void forgetLaunch(Body body) {
        body.motion().setLaunched(false);
    }

    /** Turns the gait of a creature that leaves the ground into velocity, since no animation moves it in the air. */
    public void takeOff(Body body, float upwardSpeed) {
        body.interpreter().stateVelocity(vector).z = upwardSpeed;
        boolean keepsVelocity = body.motion().isLaunched() && body.rules().keepsLaunchVelocity();
        if (!keepsVelocity && Math.max(Math.abs(vector.x), Math.max(Math.abs(vector.y), vector.z)) >= Frame.EPSILON) {
            body.position().fromOwnAxes(vector.x, vector.y, vector.z, vector);
            body.motion().setVelocity(vector.x, vector.y, vector.z);
            body.activate(clock.now());
        }
        body.propulsion().setVelocity(0, 0);
    }

    /**
     * Whether it is a missile that cannot find its own hit, for want of geometry or of a target, and that NoDraw shows
     * to have hit. Gravity must then leave it alone.
     */
    static boolean isSpentMissile(Body body) {
        return body.is(PhysicsState.NO_DRAW)
                && (body.location().isOnFallback()
                        ? !body.location().hasGround()
                        : body.is(PhysicsState.MISSILE) && body.rules().leavesHitsToServer());
    }

    /** Changes the velocity for what a sweep or placement has met. */
    void rebound(Body body, SweepResult result, boolean staysOnGround) {
        Vector3fc normal = result.collisionNormal();
        if (result.footing().stalls() > 1) {
            body.motion().stop();
        } else if (normal != null && (!staysOnGround || body.is(PhysicsState.SLEDDING))) {
            if (body.is(PhysicsState.INELASTIC)) {
                body.motion().stop();
            } else {
                boolean staysDown = body.isCreature()
                        && body.motion().onWalkable()
                        && !body.rules().hopsOnLanding(isTravelling(body));
                body.motion().bounce(normal, staysDown ? 0 : body.elasticity());
            }
        }
    }

    private boolean isTravelling(Body body) {
        Vector3fc velocity = body.motion().velocity();
        body.interpreter().stateVelocity(vector);
        return Math.abs(velocity.x()) + Math.abs(velocity.y()) + Math.abs(vector.x) + Math.abs(vector.y)
                >= Frame.EPSILON;
    }
}
