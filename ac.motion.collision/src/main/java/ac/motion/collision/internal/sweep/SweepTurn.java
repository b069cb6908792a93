package ac.motion.collision.internal.sweep;

import static ac.motion.collision.internal.geometry.Tolerance.EPSILON;

import ac.motion.api.space.Angles;
import ac.motion.api.space.Frame;
import ac.motion.api.space.FrameView;

/** The turn that a sweep makes, along the shortest arc. A share of 0 is its start and 1 its end. */
final class SweepTurn {
    private final Frame from = new Frame();
    private final Frame to = new Frame();
    private final Frame scratch = new Frame();
    private final Frame other = new Frame();

    void set(FrameView start, FrameView end) {
        from.setRotation(start);
        to.setRotation(end);
    }

    /** Sets a frame's rotation. The two ends are given bit for bit. */
    Frame at(double share, Frame dest) {
        if (share == 0 || share == 1) {
            return dest.setRotation(share == 0 ? from : to);
        }
        double cosine = (double) from.qw() * to.qw()
                + (double) from.qx() * to.qx()
                + (double) from.qy() * to.qy()
                + (double) from.qz() * to.qz();
        double a = 1 - share;
        double b = share;
        if (1 - Math.abs(cosine) > EPSILON) {
            double angle = StrictMath.acos(Math.abs(cosine));
            a = Angles.sin(a * angle);
            b = Angles.sin(b * angle);
        }
        b = Math.copySign(b, cosine);
        return dest.setRotation(
                a * from.qw() + b * to.qw(),
                a * from.qx() + b * to.qx(),
                a * from.qy() + b * to.qy(),
                a * from.qz() + b * to.qz());
    }

    /** Whether the rotations at two shares differ by enough to count. */
    boolean differs(double share, double otherShare) {
        Frame a = at(share, scratch);
        Frame b = at(otherShare, other);
        return Math.abs(a.qw() - b.qw()) >= EPSILON
                || Math.abs(a.qx() - b.qx()) >= EPSILON
                || Math.abs(a.qy() - b.qy()) >= EPSILON
                || Math.abs(a.qz() - b.qz()) >= EPSILON;
    }
}
