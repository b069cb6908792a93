package ac.motion.table.internal;

import ac.motion.api.space.Frame;
import ac.motion.api.space.FrameView;

/** Retail's root motion: a frame moves and turns the body all at once, as it is left. */
final class WholeFrames {
    private WholeFrames() {}

    /** Takes the steps of {@code count} frames from {@code first}, in the direction of play, each with its drift. */
    static void step(Clip clip, int first, int count, CycleDrift drift, Frame offset) {
        if (count <= 0) {
            return;
        }
        boolean forward = clip.rate > 0;
        float rate = Math.abs(clip.rate);
        float seconds = rate > Frame.EPSILON ? 1 / rate : 0;
        boolean turns = drift.prepareFrameTurn(seconds);
        double cosine = drift.frameCosine;
        double axisScale = drift.frameAxisScale;
        boolean drifts = drift.velocityX != 0 || drift.velocityY != 0 || drift.velocityZ != 0;
        int taken = drift.omegaX == 0 && drift.omegaY == 0 && offset.qx() == 0 && offset.qy() == 0 && !drifts
                ? stepLevel(clip, first, count, cosine, drift.omegaZ * axisScale, offset)
                : 0;
        for (int i = taken; i < count; i++) {
            if (clip.animation.hasRootMotion()) {
                takeStep(clip.animation.rootMotion(forward ? first + i : first - i), forward, offset);
            }
            if (drifts) {
                offset.translate(drift.velocityX * seconds, drift.velocityY * seconds, drift.velocityZ * seconds);
            }
            if (turns) {
                offset.rotateInOwnAxes(
                        cosine, drift.omegaX * axisScale, drift.omegaY * axisScale, drift.omegaZ * axisScale);
            }
        }
    }

    /** Drifts for a time in which no frames pass. The velocity is not turned by what the offset has turned so far. */
    static void drift(CycleDrift drift, float seconds, Frame offset) {
        offset.translate(drift.velocityX * seconds, drift.velocityY * seconds, drift.velocityZ * seconds)
                .spinInOwnAxes(drift.omegaX * seconds, drift.omegaY * seconds, drift.omegaZ * seconds);
    }

    static boolean turns(FrameView step) {
        return step.qx() != 0 || step.qy() != 0 || step.qz() != 0;
    }

    /**
     * The usual case, at a fraction of the cost: an upright body that turns only by its drift, whose rotation for one
     * frame is (cosine, 0, 0, sine). Stops before a step that turns, and gives the number taken.
     */
    private static int stepLevel(Clip clip, int first, int count, double cosine, double sine, Frame offset) {
        int direction = clip.rate > 0 ? 1 : -1;
        double x = 0;
        double y = 0;
        double z = 0;
        double qw = offset.qw();
        double qz = offset.qz();
        int taken = 0;
        for (; taken < count; taken++) {
            FrameView step = clip.animation.rootMotion(first + direction * taken);
            if (turns(step)) {
                break;
            }
            double yawCosine = 1 - 2 * qz * qz;
            double yawSine = 2 * qw * qz;
            x += yawCosine * step.x() - yawSine * step.y();
            y += yawSine * step.x() + yawCosine * step.y();
            z += step.z();
            double turned = qw * cosine - qz * sine;
            qz = qz * cosine + qw * sine;
            qw = turned;
        }
        offset.translate(direction * (float) x, direction * (float) y, direction * (float) z)
                .setRotation(qw, 0, 0, qz);
        return taken;
    }

    private static void takeStep(FrameView step, boolean forward, Frame offset) {
        if (!turns(step)) {
            float sign = forward ? 1 : -1;
            offset.translateInOwnAxes(sign * step.x(), sign * step.y(), sign * step.z());
        } else if (forward) {
            offset.combine(step);
        } else {
            offset.undo(step);
        }
    }
}
