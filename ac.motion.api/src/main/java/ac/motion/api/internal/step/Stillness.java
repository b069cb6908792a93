package ac.motion.api.internal.step;

import ac.motion.api.body.PhysicsState;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Watch;
import ac.motion.api.space.Frame;
import ac.motion.api.space.FrameView;
import ac.motion.api.space.Pose;
import ac.motion.api.space.PositionView;

/** Tells for how long ticks would change nothing of a body but the frame of its animation and its times. */
final class Stillness {
    private final Frame noStep = new Frame();
    private final Pose stepped = new Pose();

    /** The seconds, if nothing is done to it meanwhile. They are 0 unless it is certain. */
    double secondsOf(Body body) {
        if (!body.motion().isStill()
                || !body.adjusters().areAllIdle()
                || !hasNothingToDo(body)
                || !keepsItsPose(body)) {
            return 0;
        }
        return body.interpreter().stillSeconds();
    }

    private static boolean hasNothingToDo(Body body) {
        Watch watch = body.watchIfAny();
        return body.isPlaced()
                && body.propulsion().isNone()
                && body.order() == null
                && (watch == null || watch.isQuiet())
                && body.held().isEmpty()
                && !body.is(PhysicsState.HIDDEN)
                && !body.attributes().wantsSolid()
                && !body.attributes().isScaling();
    }

    /** Even a step of nothing normalises the rotation, which may change its last bits a few times. */
    private boolean keepsItsPose(Body body) {
        PositionView now = body.position();
        PositionView before = body.location().previous();
        return now.cell() == before.cell()
                && isSame(now, before)
                && isSame(now, stepped.set(now).combine(noStep).setOrigin(now.x(), now.y(), now.z()));
    }

    private static boolean isSame(FrameView a, FrameView b) {
        return Float.compare(a.x(), b.x()) == 0
                && Float.compare(a.y(), b.y()) == 0
                && Float.compare(a.z(), b.z()) == 0
                && Float.compare(a.qw(), b.qw()) == 0
                && Float.compare(a.qx(), b.qx()) == 0
                && Float.compare(a.qy(), b.qy()) == 0
                && Float.compare(a.qz(), b.qz()) == 0;
    }
}
