package ac.motion.api.internal.physics;

import ac.motion.api.collision.Support;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.DeadReckoning;
import ac.motion.api.internal.body.Propulsion;
import ac.motion.api.internal.interpreter.Paces;
import ac.motion.api.internal.plugin.Guard;
import ac.motion.api.profile.Locomotion;
import ac.motion.api.space.Frame;
import ac.motion.api.spi.Playback;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * The locomotion that does not come from an animation: the velocity and turn rate of the motion state, or a predicted
 * velocity. It is kept as the body's {@link Propulsion}.
 *
 * <p>It counts as the body's own velocity and omega, so step 4 integrates it, though friction leaves it alone. But the
 * contributors of step 2 must see all of a substep's locomotion in order to limit or replace it. So their offset
 * includes it, and {@link #takeFrom} separates what they have let through.
 */
public final class StateLocomotion {
    private final Guard animator;
    private final Vector3f velocity = new Vector3f();

    public StateLocomotion(Guard animator) {
        this.animator = animator;
    }

    /** Decides what moves each axis in this substep, and adds that to the animation's offset. */
    public void addTo(Body body, Frame offset, float dt) {
        stop(body);
        boolean animationAlone = body.rules().locomotion() == Locomotion.ANIMATION
                && body.interpreter().requests().hasTable();
        if (!animationAlone && !animator.step(this, body, offset, dt, StateLocomotion::decide)) {
            stop(body);
        }
    }

    /** Takes the propulsion out of the offset that the contributors left. A leash has let a share of it through. */
    public void takeFrom(Body body, Frame offset, float share, float dt) {
        Propulsion propulsion = body.propulsion();
        propulsion.setVelocity(propulsion.right() * share, propulsion.forward() * share);
        offset.translate(-propulsion.right() * dt, -propulsion.forward() * dt, 0)
                .spinInOwnAxes(0, 0, -propulsion.spin() * dt);
    }

    public static void stop(Body body) {
        body.propulsion().stop();
    }

    public void integrate(Body body, Frame frame, float dt) {
        Propulsion propulsion = body.propulsion();
        if (!propulsion.isNone()) {
            body.position().fromOwnAxes(propulsion.right() * dt, propulsion.forward() * dt, 0, velocity);
            frame.translate(velocity.x, velocity.y, velocity.z).spinInOwnAxes(0, 0, propulsion.spin() * dt);
        }
    }

    private void decide(Body body, Frame offset, float dt) {
        Playback table = body.interpreter().requests().table();
        Locomotion locomotion = body.rules().locomotion();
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
        if (!body.motion().onWalkable() || body.interpreter().isStandingLongJump()) {
            return;
        }
        DeadReckoning reckoning = body.reckoning();
        if (animated) {
            fillFromState(body, table);
            travel(body, offset, dt);
        } else if (locomotion == Locomotion.PREDICTED_VELOCITY && reckoning != null) {
            reckoning.predict(body.interpreter(), body.position(), body.rules().maxPredictSeconds(), dt, velocity);
            travel(body, offset, dt);
        }
    }

    private static void turn(Body body, @Nullable Playback table, Frame offset, float dt) {
        float speed = body.interpreter().played().turnSpeed();
        if (speed != 0 && (table == null || !table.turns())) {
            body.propulsion().setSpin(-Paces.TURN_RATE * speed);
            offset.spinInOwnAxes(0, 0, body.propulsion().spin() * dt);
        }
    }

    private void fillFromState(Body body, @Nullable Playback table) {
        body.interpreter().stateVelocity(velocity);
        if (table != null) {
            velocity.set(table.movesSideways() ? 0 : velocity.x, table.movesForward() ? 0 : velocity.y, 0);
        }
    }

    private void travel(Body body, Frame offset, float dt) {
        if (velocity.x == 0 && velocity.y == 0) {
            return;
        }
        body.propulsion().setVelocity(velocity.x, velocity.y);
        if (body.motion().support() != Support.NONE) {
            // What is left of a jump would otherwise add to the gait.
            body.motion().stop();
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
