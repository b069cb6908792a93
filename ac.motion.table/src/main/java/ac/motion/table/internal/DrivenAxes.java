package ac.motion.table.internal;

import ac.motion.api.asset.Animation;
import ac.motion.api.asset.AnimationRange;
import ac.motion.api.asset.MotionData;
import ac.motion.api.space.FrameView;
import java.util.List;

/** Works out along which axes a state's cycle and modifiers move the body, as a set of bits. */
final class DrivenAxes {
    static final int FORWARD = 1;
    static final int SIDEWAYS = 2;
    static final int TURN = 4;

    /** Net movement slower than this, in metres or radians a second, is sway or rounding. */
    private static final double LEAST_SPEED = 0.05;

    /** So is movement along one axis that is less than this share of the movement along the other. */
    private static final double LEAST_SHARE = 0.1;

    private DrivenAxes() {}

    /** A listed modifier counts even if restoring has lost it, so that nothing else makes up for the loss. */
    static int of(TableState state, CycleDrift drift) {
        int axes = of(drift.velocityX, 0, 0) | of(0, drift.velocityY, drift.omegaZ);
        MotionData cycle = state.cycle();
        if (cycle != null) {
            axes |= ofDrift(cycle) | ofRootMotion(cycle.animations());
            // A cycle that forbids modifiers holds those axes still, or the dead and the seated would spin and slide.
            axes |= cycle.clearsModifiers() ? SIDEWAYS | TURN : 0;
        }
        Modifiers modifiers = state.modifiers();
        for (int i = 0; i < modifiers.size(); i++) {
            MotionData data = state.table().modifier(state.style(), modifiers.command(i));
            axes |= data == null ? 0 : ofDrift(data);
        }
        return axes;
    }

    private static int ofDrift(MotionData data) {
        return of(data.velocity().x(), data.velocity().y(), data.omega().z());
    }

    /** Only the last animation of a cycle loops. */
    private static int ofRootMotion(List<AnimationRange> ranges) {
        for (int i = ranges.size() - 1; i >= 0; i--) {
            Animation animation = ranges.get(i).animation();
            if (animation != null) {
                return animation.hasRootMotion() ? ofRootMotion(animation, ranges.get(i)) : 0;
            }
        }
        return 0;
    }

    private static int ofRootMotion(Animation animation, AnimationRange range) {
        double right = 0;
        double forward = 0;
        double turn = 0;
        for (int frame = range.lowFrame(); frame <= range.highFrame(); frame++) {
            FrameView step = animation.rootMotion(frame);
            right += step.x();
            forward += step.y();
            turn += 2 * (step.qw() < 0 ? -step.qz() : step.qz());
        }
        double passes = range.frameRate() / (range.highFrame() - range.lowFrame() + 1.0);
        return of(right * passes, forward * passes, turn * passes);
    }

    private static int of(double right, double forward, double turn) {
        double least = Math.max(LEAST_SPEED, LEAST_SHARE * Math.max(Math.abs(right), Math.abs(forward)));
        return (Math.abs(forward) >= least ? FORWARD : 0)
                | (Math.abs(right) >= least ? SIDEWAYS : 0)
                | (Math.abs(turn) >= LEAST_SPEED ? TURN : 0);
    }
}
