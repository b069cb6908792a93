package ac.motion.collision.internal.sweep;

import static ac.motion.collision.internal.geometry.Tolerance.EPSILON;

import ac.motion.api.asset.Sphere;
import ac.motion.collision.internal.geometry.Solid;
import ac.motion.collision.internal.geometry.Vec;

/** Tests the trial against one of an object's spheres. Retail: {@code CSphere::intersects_sphere}. */
final class SphereCollider extends RoundCollider {
    private final Vec back = new Vec();

    SphereCollider(Workspace work, Prober prober, Slider slider) {
        super(work, prober, slider);
    }

    Answer test(Sphere sphere, Solid solid, Mode mode, boolean canBeStoodOn) {
        double scale = solid.scale();
        anchor.set(sphere.x(), sphere.y(), sphere.z()).scale(scale);
        reach = sphere.radius() * scale + work.figure.radius();
        return meet(solid, mode, canBeStoodOn);
    }

    @Override
    boolean overlaps(Vec centre, double radius, double depth) {
        return centre.lengthSquared() <= (reach - depth) * (reach - depth);
    }

    @Override
    boolean findNormal(Vec from, Vec to) {
        return normal.set(from).normalize();
    }

    @Override
    double rise() {
        return reach - foot.z;
    }

    @Override
    boolean findRiser(Vec from, Solid solid) {
        normal.set(from);
        return true;
    }

    @Override
    Answer lift() {
        double squared = reach * reach - foot.x * foot.x - foot.y * foot.y;
        if (squared < 0) {
            return Answer.BLOCKED;
        }
        double lift = Math.sqrt(squared) - foot.z;
        double left = work.descent.afterLift(lift);
        if (!Descent.allows(work.descent.unspent, left)) {
            return Answer.BLOCKED;
        }
        if (normal.set(foot).add(0, 0, lift).scale(1 / reach).z <= work.descent.allowance) {
            return Answer.CLEAR;
        }
        work.trial.now.z += lift;
        return restOn(normal, -normal.dot(anchor) - (reach - work.figure.radius()), left);
    }

    @Override
    Answer backUp() {
        double squared = work.trial.travel(back).scale(-1).lengthSquared();
        double along = -back.dot(foot);
        double discriminant = along * along - (foot.lengthSquared() - reach * reach) * squared;
        if (squared < EPSILON || discriminant < 0) {
            return Answer.BLOCKED;
        }
        double root = along + Math.sqrt(discriminant);
        double share = (root > 1 ? 2 * along - root : root) / squared;
        double left = (1 - share) * work.descent.unspent;
        if (!Descent.allows(work.descent.unspent, left)) {
            return Answer.BLOCKED;
        }
        if (normal.set(foot).addScaled(back, share).scale(1 / reach).z <= work.descent.allowance) {
            return Answer.CLEAR;
        }
        // Retail lays the plane under the foot before it is moved.
        double d = work.figure.radius() * normal.lengthSquared() - normal.dot(foot) - normal.dot(anchor);
        work.trial.now.addScaled(back, share);
        return restOn(normal, d, left);
    }
}
