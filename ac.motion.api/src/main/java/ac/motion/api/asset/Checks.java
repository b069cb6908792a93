package ac.motion.api.asset;

import ac.motion.api.space.CellId;
import ac.motion.api.space.FrameView;
import ac.motion.api.space.Pose;
import ac.motion.api.space.ReadOnlyPose;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The checks that every asset's numbers must pass. */
final class Checks {
    /** Far above any real length, speed or rate, yet small enough for products of several to stay finite. */
    private static final float LIMIT = 1e6f;

    private Checks() {}

    static float number(String what, float value) {
        if (!(Math.abs(value) <= LIMIT)) {
            throw new IllegalArgumentException(what + " is " + value + ", but must be finite and within a million");
        }
        return value;
    }

    static float notNegative(String what, float value) {
        return notBelow(what, value, 0);
    }

    static float notBelow(String what, float value, float least) {
        if (number(what, value) < least) {
            throw new IllegalArgumentException(what + " is " + value + ", but must be at least " + least);
        }
        return value;
    }

    static int between(String what, int value, int least, int most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(what + " is " + value + ", but must be " + least + " to " + most);
        }
        return value;
    }

    static Vector3fc vector(String what, float x, float y, float z) {
        return new Vector3f(number(what, x), number(what, y), number(what, z));
    }

    /** A copy of a valid frame, which no plugin can cast and change. */
    static FrameView frame(String what, FrameView frame) {
        if (!frame.isValid()) {
            throw new IllegalArgumentException(what + " is not a valid frame: " + frame);
        }
        vector(what, frame.x(), frame.y(), frame.z());
        Pose copy = new Pose();
        copy.setFrame(frame);
        return new ReadOnlyPose(copy);
    }

    static int interiorCell(String what, int cell) {
        if (!CellId.isValid(cell) || !CellId.isInterior(cell)) {
            throw new IllegalArgumentException(what + " is " + CellId.format(cell) + ", which is no interior cell");
        }
        return cell;
    }
}
