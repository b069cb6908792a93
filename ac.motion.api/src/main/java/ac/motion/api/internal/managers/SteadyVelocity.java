package ac.motion.api.internal.managers;

import ac.motion.api.body.PhysicsState;
import ac.motion.api.collision.Footing;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.plugin.Guard;
import ac.motion.api.profile.Locomotion;
import ac.motion.api.spi.Playback;
import org.joml.Vector3f;

/**
 * The velocity that a body keeps up. One substep does not show it: an animation moves a body by whole frames in the
 * retail profile, and unevenly through its cycle in all.
 */
public final class SteadyVelocity {
    private final Contributors contributors;
    private final Guard animator;
    private final Footing footing = new Footing();
    private final Vector3f crease = new Vector3f();

    public SteadyVelocity(Contributors contributors, Guard animator) {
        this.contributors = contributors;
        this.animator = animator;
    }

    /** In world axes. */
    public Vector3f of(Body body, Vector3f dest) {
        if (!isCarriedByItsGait(body)) {
            return body.motion().measured(dest);
        }
        Playback table = body.interpreter().requests().table();
        if (table == null || !animator.run(table, dest, Playback::cycleVelocity) || !dest.isFinite()) {
            dest.zero();
        }
        dest.mul(body.scale()).add(body.propulsion().right(), body.propulsion().forward(), 0);
        return alongTheGround(body, body.position().fromOwnAxes(dest.x, dest.y, 0, dest));
    }

    private boolean isCarriedByItsGait(Body body) {
        Locomotion locomotion = body.rules().locomotion();
        return body.isOnGround()
                && body.isSweepable()
                && body.activity().isActive()
                && !body.is(PhysicsState.HIDDEN | PhysicsState.FROZEN)
                && (locomotion == Locomotion.ANIMATION || locomotion == Locomotion.ANIMATION_OR_STATE)
                && !contributors.isInterpolating(body)
                && !contributors.isStuck(body);
    }

    /** Bends a level velocity as the sweep does: along a wall, or over a slope, where only a climb loses speed. */
    private Vector3f alongTheGround(Body body, Vector3f velocity) {
        body.motion().footing(footing);
        float x = (float) footing.normalX();
        float y = (float) footing.normalY();
        float z = (float) footing.normalZ();
        float off = velocity.dot(x, y, z);
        if (footing.isSliding() && velocity.x * footing.slideX() + velocity.y * footing.slideY() < 0) {
            crease.set(x, y, z).cross((float) footing.slideX(), (float) footing.slideY(), 0);
            return crease.mul(velocity.dot(crease) / crease.lengthSquared(), velocity);
        }
        return off > 0 ? velocity.sub(0, 0, off / z) : velocity.sub(off * x, off * y, off * z);
    }
}
