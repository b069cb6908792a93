package ac.motion.table.internal;

import ac.motion.api.space.Angles;
import ac.motion.api.space.Frame;
import ac.motion.api.space.FrameView;

/**
 * Root motion in proportion to the part of each frame played.
 *
 * <p>A whole frame is a move and then a turn. Part of one is taken along the screw (on level ground, the circle) that
 * leads to the same place, so any parts add up to the whole, and a turning run passes through the very points that
 * whole frames visit, however time is sliced.
 */
final class PartialFrames {
    /** Below this many radians a turn bends no path that a float can show. */
    private static final double NO_TURN = 1e-9;

    private PartialFrames() {}

    /** Plays a clip from one frame number to another. */
    static void play(Clip clip, boolean loops, double from, double to, CycleDrift drift, Frame offset) {
        if (!clip.animation.hasRootMotion()) {
            take(clip, clip.animation.rootMotion(0), Math.abs(to - from), drift, offset);
            return;
        }
        boolean forward = clip.rate > 0;
        int frame = (int) from;
        int last = Math.min((int) to, clip.high);
        FrameView step = clip.step(frame, loops);
        double reached = from;
        // Frames with equal steps are taken together, which makes a steady cycle one piece of arithmetic.
        while (frame != last) {
            int edge = forward ? frame + 1 : frame;
            frame += forward ? 1 : -1;
            FrameView next = clip.step(frame, loops);
            if (!isSame(step, next)) {
                take(clip, step, Math.abs(edge - reached), drift, offset);
                step = next;
                reached = edge;
            }
        }
        take(clip, step, Math.abs(to - reached), drift, offset);
    }

    /** Drifts along a true arc, for a time in which no frames pass. */
    static void drift(CycleDrift drift, double seconds, Frame offset) {
        screw(
                drift.velocityX,
                drift.velocityY,
                drift.velocityZ,
                drift.omegaX,
                drift.omegaY,
                drift.omegaZ,
                false,
                seconds,
                offset);
    }

    private static boolean isSame(FrameView a, FrameView b) {
        return a.x() == b.x()
                && a.y() == b.y()
                && a.z() == b.z()
                && a.qx() == b.qx()
                && a.qy() == b.qy()
                && a.qz() == b.qz()
                && a.qw() == b.qw();
    }

    private static void take(Clip clip, FrameView step, double frames, CycleDrift drift, Frame offset) {
        double seconds = 1.0 / Math.abs(clip.rate);
        if (WholeFrames.turns(step)) {
            takeTurningStep(clip, step, frames, drift, seconds, offset);
            return;
        }
        double sign = clip.rate > 0 ? 1 : -1;
        screw(
                sign * step.x() + drift.velocityX * seconds,
                sign * step.y() + drift.velocityY * seconds,
                sign * step.z() + drift.velocityZ * seconds,
                drift.omegaX * seconds,
                drift.omegaY * seconds,
                drift.omegaZ * seconds,
                true,
                frames,
                offset);
    }

    /** The step's turn and the drift's are added as rotation vectors, which is exact when both are about one axis. */
    private static void takeTurningStep(
            Clip clip, FrameView step, double frames, CycleDrift drift, double seconds, Frame offset) {
        boolean forward = clip.rate > 0;
        double sine = length(step.qx(), step.qy(), step.qz());
        double scale =
                Math.copySign(2 * StrictMath.atan2(sine, Math.abs(step.qw())) / sine, forward ? step.qw() : -step.qw());
        double x = step.x();
        double y = step.y();
        double z = step.z();
        if (!forward) {
            // In reverse the turn is undone first, and the move is then undone in the axes that this leaves.
            double tx = 2 * (step.qy() * z - step.qz() * y);
            double ty = 2 * (step.qz() * x - step.qx() * z);
            double tz = 2 * (step.qx() * y - step.qy() * x);
            x = step.qw() * tx - step.qy() * tz + step.qz() * ty - x;
            y = step.qw() * ty - step.qz() * tx + step.qx() * tz - y;
            z = step.qw() * tz - step.qx() * ty + step.qy() * tx - z;
        }
        screw(
                x + drift.velocityX * seconds,
                y + drift.velocityY * seconds,
                z + drift.velocityZ * seconds,
                step.qx() * scale + drift.omegaX * seconds,
                step.qy() * scale + drift.omegaY * seconds,
                step.qz() * scale + drift.omegaZ * seconds,
                true,
                frames,
                offset);
    }

    /**
     * Applies {@code amount} times a move (x, y, z) and a turn by a rotation vector. The move is a chord of the path if
     * {@code chord}, and otherwise its tangent.
     */
    private static void screw(
            double x,
            double y,
            double z,
            double turnX,
            double turnY,
            double turnZ,
            boolean chord,
            double amount,
            Frame offset) {
        double angle = length(turnX, turnY, turnZ);
        if (angle < NO_TURN) {
            offset.translateInOwnAxes(x * amount, y * amount, z * amount);
            return;
        }
        double inverse = 1 / angle;
        double axisX = turnX * inverse;
        double axisY = turnY * inverse;
        double axisZ = turnZ * inverse;
        double sine = Angles.sin(amount * angle / 2);
        double cosine = Angles.cos(amount * angle / 2);

        // What is across the axis is stretched to the new chord and swung toward it. Beyond a half turn a frame, which
        // only a nearly frozen cycle reaches, a chord no longer fixes the circle.
        double straight = 2 * inverse * sine * cosine;
        double swung = 2 * inverse * sine * sine;
        if (chord && angle <= Math.PI) {
            double cotangent = cotangentOfHalf(angle, inverse);
            straight = sine * (cosine * cotangent + sine);
            swung = sine * (sine * cotangent - cosine);
        }
        double along = (x * axisX + y * axisY + z * axisZ) * (amount - straight);
        offset.translateInOwnAxes(
                        straight * x + swung * (axisY * z - axisZ * y) + along * axisX,
                        straight * y + swung * (axisZ * x - axisX * z) + along * axisY,
                        straight * z + swung * (axisX * y - axisY * x) + along * axisZ)
                .rotateInOwnAxes(cosine, axisX * sine, axisY * sine, axisZ * sine);
    }

    /** A frame's turn is nearly always small enough for a short series, which is then good to 1e-10 of the value. */
    private static double cotangentOfHalf(double angle, double inverse) {
        if (angle > 0.25) {
            return Angles.cos(angle / 2) / Angles.sin(angle / 2);
        }
        double squared = angle * angle;
        return 2 * inverse - angle * (1.0 / 6 + squared * (1.0 / 360 + squared * (1.0 / 15_120)));
    }

    private static double length(double x, double y, double z) {
        return x == 0 && y == 0 ? Math.abs(z) : Math.sqrt(x * x + y * y + z * z);
    }
}
