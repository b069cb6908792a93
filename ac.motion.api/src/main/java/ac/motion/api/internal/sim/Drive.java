package ac.motion.api.internal.sim;

import ac.motion.api.body.Controller;
import ac.motion.api.collision.Support;
import ac.motion.api.internal.interpreter.Paces;
import ac.motion.api.profile.Locomotion;
import ac.motion.api.space.Frame;
import ac.motion.api.spi.Playback;
import java.util.Objects;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * The locomotion that does not come from an animation: the state velocity and turn rate, or a predicted velocity.
 *
 * <p>It is the body's own velocity and omega, and is integrated as such, but friction leaves it alone. The contributors
 * must see all of a substep's locomotion in order to limit or replace it, so it is added to the offset before they run
 * and taken out again afterwards.
 */
final class Drive {
    private final Simulation sim;
    private final Vector3f velocity = new Vector3f();

    Drive(Simulation sim) {
        this.sim = sim;
    }

    /** Decides what drives each axis in this substep, and adds it to the animation's offset. */
    void add(Body body, Frame offset, float dt) {
        body.stopDrive();
        try {
            decide(body, offset, dt);
        } catch (RuntimeException e) {
            body.stopDrive();
            sim.warnings.pluginFailed(
                    Objects.requireNonNull(sim.plugins.animator()).id(), e);
        }
    }

    private void decide(Body body, Frame offset, float dt) {
        Playback table = body.interpreter.requests().table();
        Locomotion locomotion = locomotionOf(body);
        if (locomotion == Locomotion.ANIMATION && table != null) {
            return;
        }
        boolean animated = locomotion == Locomotion.ANIMATION || locomotion == Locomotion.ANIMATION_OR_STATE;
        if (animated || body.order() != null) {
            // An order needs to turn in every profile, or it would never get past its first step.
            turn(body, table, offset, dt);
        } else {
            offset.setIdentity();
        }
        if (!animated) {
            offset.setOrigin(0, 0, 0);
        }
        if (!body.motion.walkable || body.interpreter.isStandingLongJump()) {
            return;
        }
        if (animated) {
            fillFromState(body, table);
        } else if (locomotion == Locomotion.PREDICTED_VELOCITY && body.reckoning != null) {
            body.reckoning.predict(body, sim.profile.maxPredictSeconds(), dt, velocity);
        } else {
            return;
        }
        travel(body, offset, dt);
    }

    /** Takes the drive back out of what the contributors left. */
    void separate(Body body, Frame offset, float dt) {
        if (isIdle(body)) {
            return;
        }
        if (sim.chain.isStuck(body)) {
            body.stopDrive();
            return;
        }
        float slack = sim.chain.slack(body);
        body.driveRight *= slack;
        body.driveForward *= slack;
        offset.translate(-body.driveRight * dt, -body.driveForward * dt, 0).spinInOwnAxes(0, 0, -body.driveSpin * dt);
    }

    void integrate(Body body, Frame candidate, float dt) {
        if (!isIdle(body)) {
            body.pose.fromOwnAxes(body.driveRight * dt, body.driveForward * dt, 0, velocity);
            candidate.translate(velocity.x, velocity.y, velocity.z).spinInOwnAxes(0, 0, body.driveSpin * dt);
        }
    }

    private Locomotion locomotionOf(Body body) {
        Locomotion locomotion = sim.profile.locomotion();
        boolean followsServer = body.controller == Controller.SERVER;
        return followsServer || locomotion == Locomotion.ANIMATION ? locomotion : Locomotion.ANIMATION_OR_STATE;
    }

    private static boolean isIdle(Body body) {
        return body.driveRight == 0 && body.driveForward == 0 && body.driveSpin == 0;
    }

    private static void turn(Body body, @Nullable Playback table, Frame offset, float dt) {
        float speed = body.interpreter.played().turn().speedInUse();
        if (speed != 0 && (table == null || !table.turns())) {
            body.driveSpin = -Paces.TURN_RATE * speed;
            offset.spinInOwnAxes(0, 0, body.driveSpin * dt);
        }
    }

    private void fillFromState(Body body, @Nullable Playback table) {
        body.interpreter.stateVelocity(velocity);
        if (table != null) {
            velocity.set(table.movesSideways() ? 0 : velocity.x, table.movesForward() ? 0 : velocity.y, 0);
        }
    }

    private void travel(Body body, Frame offset, float dt) {
        if (velocity.x == 0 && velocity.y == 0) {
            return;
        }
        body.driveRight = velocity.x;
        body.driveForward = velocity.y;
        if (body.motion.support() != Support.NONE) {
            // What is left of a jump would otherwise add to the gait.
            body.motion.velocity.zero();
        }
        // Turned by half of the substep's turn, the step is the chord of the arc that the body runs.
        float cos = Math.abs(offset.qw());
        float sin = offset.qw() < 0 ? -offset.qz() : offset.qz();
        offset.translate(
                (velocity.x * cos - velocity.y * sin) * dt,
                (velocity.x * sin + velocity.y * cos) * dt,
                velocity.z * dt);
    }
}
