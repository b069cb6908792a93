package ac.motion.api.internal.sim;

import ac.motion.api.body.PhysicsState;
import ac.motion.api.collision.Support;
import ac.motion.api.collision.SweepResult;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Pose;
import ac.motion.api.space.PositionView;

/** The level ground that each body has to itself wherever there is no geometry. */
final class FallbackGround {
    /** How fast a grounded body that nothing is correcting goes to its ground's height, in m/s. */
    private static final float CLIMB_SPEED = 8;

    private FallbackGround() {}

    /** A placement counts as grounded, except for a missile, which has no ground. */
    static void place(Body body, PositionView at, SweepResult result) {
        if (begin(at, result) && !body.is(PhysicsState.MISSILE)) {
            stand(result);
        }
    }

    /** With nothing to run into, NoDraw is the only sign that a missile has hit. Gravity must then leave it alone. */
    static boolean isSpentMissile(Body body) {
        return body.onFallback && body.groundZ == Float.NEGATIVE_INFINITY && body.is(PhysicsState.NO_DRAW);
    }

    /** While the body is being corrected, the correction takes it to the height of its ground. */
    static void sweep(Body body, PositionView to, Support support, boolean corrected, float dt, SweepResult result) {
        if (!begin(to, result) || body.groundZ == Float.NEGATIVE_INFINITY) {
            return;
        }
        Pose pose = result.pose();
        if (support != Support.NONE) {
            float most = CLIMB_SPEED * dt;
            float z = body.pose.z();
            pose.setOrigin(
                    pose.x(), pose.y(), corrected ? pose.z() : Math.max(z - most, Math.min(z + most, body.groundZ)));
            stand(result);
        } else if (pose.z() <= body.groundZ) {
            boolean rising = pose.z() > body.pose.z();
            pose.setOrigin(pose.x(), pose.y(), body.groundZ);
            if (!rising) {
                stand(result);
                result.setCollisionNormal(0, 0, 1);
                result.setHitEnvironment();
            }
        }
    }

    /** Outdoor cells follow the origin. An indoor body keeps its cell, and its origin is never wrapped. */
    private static boolean begin(PositionView wanted, SweepResult result) {
        result.clear();
        Pose pose = result.pose().set(wanted);
        boolean onMap = CellId.isInterior(pose.cell()) || pose.normalizeOutdoors();
        result.setStatus(onMap ? SweepResult.Status.DONE : SweepResult.Status.FAILED);
        return onMap;
    }

    private static void stand(SweepResult result) {
        result.footing().setPlane(0, 0, 1, -result.pose().z(), result.pose().cell(), false);
    }
}
