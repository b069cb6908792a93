package ac.motion.api.internal.sim;

import ac.motion.api.body.Controller;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.collision.SweepResult;
import ac.motion.api.space.Frame;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Launching, leaving the ground, landing and bouncing: what they do to a body's velocity and its motions. */
public final class Flight {
    private final Simulation sim;
    private final Vector3f vector = new Vector3f();

    Flight(Simulation sim) {
        this.sim = sim;
    }

    /** Retail: {@code set_velocity} and {@code set_omega}. */
    public void setVectors(Body body, Vector3fc velocity, Vector3fc omega) {
        body.motion.setVelocity(velocity.x(), velocity.y(), velocity.z());
        body.motion.omega.set(omega);
        body.launched = body.motion.hasVelocity();
        body.activate(sim.now);
    }

    /** Gives a new velocity to a body that is in the air. Returns false, and does nothing, if it is not. */
    public boolean redirectFlight(Body body, Vector3fc velocity) {
        if (body.motion.inContact()) {
            return false;
        }
        body.motion.setVelocity(velocity.x(), velocity.y(), velocity.z());
        return true;
    }

    /** Takes off with the state velocity and an upward speed. */
    public void jump(Body body, float upwardSpeed) {
        body.launched = false;
        if (body.motion.walkable) {
            body.motion.walkable = false;
            leaveGround(body, upwardSpeed);
        }
        body.motion.refreshAcceleration(body.physicsState);
    }

    /** Retail: {@code set_on_walkable}. */
    void setWalkable(Body body, boolean walkable) {
        if (walkable != body.motion.walkable) {
            body.motion.walkable = walkable;
            if (walkable) {
                sim.notices.hitGround(body.entity, body.motion.velocity);
                hitGround(body);
            } else {
                leaveGround(body, 0);
            }
        }
        body.motion.refreshAcceleration(body.physicsState);
    }

    /** Takes the ground from under a body that leaves the world. That is no take-off. */
    void clearFooting(Body body) {
        body.motion.footing.clear();
        if (body.motion.walkable) {
            body.motion.walkable = false;
            restate(body);
        }
        body.motion.refreshAcceleration(body.physicsState);
    }

    /** Retail: {@code HitGround}. */
    void hitGround(Body body) {
        restate(body);
        sim.orders.hitGround(body);
    }

    /** The gait's speed is handed over to the body, since no animation moves it in the air. */
    private void leaveGround(Body body, float upwardSpeed) {
        sim.notices.leftGround(body.entity);
        if (!body.needsGround()) {
            return;
        }
        body.interpreter.stateVelocity(vector).z = upwardSpeed;
        boolean keepsVelocity = body.launched && (sim.profile.keepsJumps() || body.controller == Controller.REPORTS);
        if (!keepsVelocity && Math.max(Math.abs(vector.x), Math.max(Math.abs(vector.y), vector.z)) >= Frame.EPSILON) {
            body.pose.fromOwnAxes(vector.x, vector.y, vector.z, vector);
            body.motion.setVelocity(vector.x, vector.y, vector.z);
            body.activate(sim.now);
        }
        body.driveRight = 0;
        body.driveForward = 0;
        body.interpreter.setStandingLongJump(false);
        restate(body);
    }

    private static void restate(Body body) {
        if (body.needsGround()) {
            body.interpreter.requests().flush();
            body.interpreter.reapply();
        }
    }

    /** Changes the velocity for what a sweep or placement has met. */
    void rebound(Body body, SweepResult result, boolean staysOnGround) {
        Vector3fc normal = result.collisionNormal();
        if (result.footing().stalls() > 1) {
            body.motion.velocity.zero();
        } else if (normal != null && (!staysOnGround || body.is(PhysicsState.SLEDDING))) {
            if (body.is(PhysicsState.INELASTIC)) {
                body.motion.velocity.zero();
            } else {
                boolean staysDown = body.creature && body.motion.walkable && !hops(body);
                body.motion.bounce(normal, staysDown ? 0 : body.elasticity);
            }
        }
    }

    /** A travelling remote's own client hops, which changes where it goes. To keep to that path, the body must too. */
    private boolean hops(Body body) {
        if (sim.profile.hopsOnLanding() || body.controller != Controller.SERVER) {
            return sim.profile.hopsOnLanding();
        }
        Vector3f velocity = body.motion.velocity;
        body.interpreter.stateVelocity(vector);
        return Math.abs(velocity.x) + Math.abs(velocity.y) + Math.abs(vector.x) + Math.abs(vector.y) >= Frame.EPSILON;
    }
}
