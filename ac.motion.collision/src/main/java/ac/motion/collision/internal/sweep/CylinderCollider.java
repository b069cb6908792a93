package ac.motion.collision.internal.sweep;

import static ac.motion.collision.internal.geometry.Tolerance.EPSILON;

import ac.motion.api.asset.Cylinder;
import ac.motion.collision.internal.geometry.Solid;
import ac.motion.collision.internal.geometry.Vec;

/** Tests the trial against one of an object's cylinders, which is upright and has a square rim. Retail: {@code CCylSphere}. */
final class CylinderCollider extends RoundCollider {
    private final Vec back = new Vec();
    private double height;

    CylinderCollider(Workspace work, Prober prober, Slider slider) {
        super(work, prober, slider);
    }

    Answer test(Cylinder cylinder, Solid solid, Mode mode) {
        double scale = solid.scale();
        anchor.set(cylinder.x(), cylinder.y(), cylinder.z()).scale(scale);
        reach = cylinder.radius() * scale + work.figure.radius();
        height = cylinder.height() * scale;
        return meet(solid, mode, true);
    }

    @Override
    boolean overlaps(Vec centre, double radius, double depth) {
        return isInLine(centre.x, centre.y, depth) && Math.abs(centre.z - height / 2) <= height / 2 + radius - depth;
    }

    @Override
    boolean findNormal(Vec from, Vec to) {
        if (!isInLine(from.x, from.y, EPSILON)) {
            return normal.set(from.x, from.y, 0).normalize();
        }
        normal.set(0, 0, to.z <= from.z ? 1 : -1);
        return true;
    }

    @Override
    double rise() {
        return height + work.figure.radius() - foot.z;
    }

    @Override
    boolean findRiser(Vec from, Solid solid) {
        boolean found = findNormal(from, foot);
        solid.pose(scratch).directionOut(normal);
        return found;
    }

    @Override
    Answer lift() {
        double left = work.descent.afterLift(rise());
        if (!Descent.allows(work.descent.unspent, left)) {
            return Answer.BLOCKED;
        }
        work.trial.now.z += rise();
        return restOnTop(left);
    }

    @Override
    Answer backUp() {
        if (Math.abs(work.trial.travel(back).scale(-1).z) < EPSILON) {
            return Answer.BLOCKED;
        }
        double share = rise() / back.z;
        if (!isInLine(foot.x + share * back.x, foot.y + share * back.y, EPSILON)) {
            return Answer.CLEAR;
        }
        double left = (1 - share) * work.descent.unspent;
        if (!Descent.allows(work.descent.unspent, left)) {
            return Answer.BLOCKED;
        }
        work.trial.now.addScaled(back, share);
        return restOnTop(left);
    }

    private Answer restOnTop(double unspent) {
        return restOn(normal.set(0, 0, 1), -(anchor.z + height), unspent);
    }

    private boolean isInLine(double x, double y, double depth) {
        return x * x + y * y <= (reach - depth) * (reach - depth);
    }
}
