package ac.motion.api.internal.navigate;

import ac.motion.api.query.Obstruction;
import ac.motion.api.query.WalkOutcome;
import ac.motion.api.query.WalkResult;
import ac.motion.api.space.PositionView;

/** Judgements that leave height out, as a walker must: the ground decides that. */
final class Levels {
    private Levels() {}

    static double distance(PositionView a, PositionView b) {
        double east = b.worldX() - a.worldX();
        double north = b.worldY() - a.worldY();
        return Math.sqrt(east * east + north * north);
    }

    /** Whether a trial walk got to its goal's x and y, and touched nothing. */
    static boolean wasFree(WalkResult walk) {
        return (walk.outcome() == WalkOutcome.ARRIVED || walk.outcome() == WalkOutcome.OTHER_LEVEL)
                && walk.obstruction() == Obstruction.NONE;
    }
}
