package ac.motion.api.space;

import org.joml.Quaternionf;
import org.joml.Vector3f;

/** An origin and a unit rotation, read-only. What is behind a view may change, so copy whatever you keep. */
public sealed interface FrameView permits Frame, PositionView {
    /** The origin's x, in metres. */
    float x();

    /** The origin's y, in metres. */
    float y();

    /** The origin's z, in metres. */
    float z();

    /** The rotation's scalar part. */
    float qw();

    /** The rotation's x. */
    float qx();

    /** The rotation's y. */
    float qy();

    /** The rotation's z. */
    float qz();

    /** Copies the origin. */
    default Vector3f origin(Vector3f dest) {
        return dest.set(x(), y(), z());
    }

    /** Copies the rotation. */
    default Quaternionf rotation(Quaternionf dest) {
        return dest.set(qx(), qy(), qz(), qw());
    }

    /** The heading of the forward axis, in degrees clockwise from north. */
    default float heading() {
        double w = qw();
        double x = qx();
        double y = qy();
        double z = qz();
        return Angles.heading(2 * (x * y - w * z), w * w - x * x + y * y - z * z);
    }

    /** Turns a direction from this frame's own axes into the axes that the frame is given in. */
    default Vector3f fromOwnAxes(float x, float y, float z, Vector3f dest) {
        return rotate(qw(), x, y, z, dest);
    }

    /** Turns a direction into this frame's own axes. */
    default Vector3f toOwnAxes(float x, float y, float z, Vector3f dest) {
        return rotate(-qw(), x, y, z, dest);
    }

    /** Whether every number is finite and the rotation's squared length is within 0.001 of 1. */
    default boolean isValid() {
        float squared = qw() * qw() + qx() * qx() + qy() * qy() + qz() * qz();
        return Float.isFinite(x() + y() + z()) && Math.abs(squared - 1) <= 0.001f;
    }

    private Vector3f rotate(double w, double x, double y, double z, Vector3f dest) {
        double tx = 2 * (qy() * z - qz() * y);
        double ty = 2 * (qz() * x - qx() * z);
        double tz = 2 * (qx() * y - qy() * x);
        return dest.set(
                (float) (x + w * tx + qy() * tz - qz() * ty), (float) (y + w * ty + qz() * tx - qx() * tz), (float)
                        (z + w * tz + qx() * ty - qy() * tx));
    }
}
