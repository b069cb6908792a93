package ac.motion.collision.internal.sweep;

import static ac.motion.collision.internal.geometry.Tolerance.EPSILON;

import ac.motion.api.asset.Cylinder;
import ac.motion.collision.internal.geometry.Space;
import ac.motion.collision.internal.geometry.Vec;

/** Tests the trial against one of an object's cylinders, which is upright and has a square rim. Retail: {@code CCylSphere}. */
final class CylinderCollider extends RoundCollider {
    private final Vec back = new Vec();
    private double height;

    CylinderCollider(Workspace work, Prober prober, Slider slider) {
        super(work, prober, slider);
    }

    Answer test(Cylinder cylinder, Space pose, double scale, Mode mode) {
        anchor.set(cylinder.x(), cylinder.y(), cylinder.z()).scale(scale);
        reach = cylinder.radius() * scale + work.figure.radius();
        height = cylinder.height() * scale;
        return meet(pose, mode, true);
    }

    @Override
    boolean overlaps(Vec centre, double radius) {
        return isInLine(centre.x, centre.y) && Math.abs(centre.z - height / 2) <= height / 2 + radius - EPSILON;
    }

    @Override
    boolean findNormal(Vec from, Vec to) {
        if (!isInLine(from.x, from.y)) {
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
    boolean findRiser(Vec from, Space pose) {
        boolean found = findNormal(from, foot);
        pose.directionOut(normal);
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
        if (!isInLine(foot.x + share * back.x, foot.y + share * back.y)) {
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

    private boolean isInLine(double x, double y) {
        return x * x + y * y <= (reach - EPSILON) * (reach - EPSILON);
    }
}
