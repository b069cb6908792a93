package ac.motion.api.internal.physics;

import ac.motion.api.body.PhysicsState;
import ac.motion.api.collision.Support;
import ac.motion.api.collision.SweepResult;
import ac.motion.api.internal.body.Body;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Pose;

/** The level ground that each body has to itself wherever there is no geometry. */
final class FallbackGround {
    /** How fast a grounded body that nothing is correcting goes to its ground's height, in m/s. */
    private static final float CLIMB_SPEED = 8;

    private FallbackGround() {}

    /** A placement counts as grounded, except for a missile, which has no ground. */
    static void place(Body body, Move move) {
        if (begin(move) && !body.is(PhysicsState.MISSILE)) {
            stand(move.result());
        }
    }

    /** While the body is being corrected, the correction takes it to the height of its ground. */
    static void sweep(Body body, Move move, boolean corrected, float dt) {
        if (!begin(move) || !body.location().hasGround()) {
            return;
        }
        SweepResult result = move.result();
        Pose pose = result.pose();
        float ground = body.location().groundHeight();
        float z = body.position().z();
        if (move.support() != Support.NONE) {
            float most = CLIMB_SPEED * dt;
            pose.setOrigin(pose.x(), pose.y(), corrected ? pose.z() : Math.max(z - most, Math.min(z + most, ground)));
            stand(result);
        } else if (pose.z() <= ground) {
            boolean rising = pose.z() > z;
            pose.setOrigin(pose.x(), pose.y(), ground);
            if (!rising) {
                stand(result);
                result.setCollisionNormal(0, 0, 1);
                result.setHitEnvironment();
            }
        }
    }

    /** Outdoor cells follow the origin. An indoor body keeps its cell, and its origin is never wrapped. */
    private static boolean begin(Move move) {
        SweepResult result = move.result();
        result.clear();
        Pose pose = result.pose().set(move.wanted());
        boolean onMap = CellId.isInterior(pose.cell()) || pose.normalizeOutdoors();
        result.setStatus(onMap ? SweepResult.Status.DONE : SweepResult.Status.FAILED);
        return onMap;
    }

    private static void stand(SweepResult result) {
        result.footing().setPlane(0, 0, 1, -result.pose().z(), result.pose().cell(), false);
    }
}
