package ac.motion.api.internal.check;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Checks that return their value, or throw an {@link IllegalArgumentException} that names it. */
public final class Require {
    public static final Vector3fc ZERO = new Vector3f();

    /** A playback speed or run rate beyond this would have one substep play animations thousands of times over. */
    public static final float MAX_SPEED = 1000;

    private static final float MAX_COMPONENT = 1e6f;

    private Require() {}

    public static float within(String name, float value, float least, float most) {
        if (!(value >= least && value <= most)) {
            throw new IllegalArgumentException(name + " is " + value + ", but must be from " + least + " to " + most);
        }
        return value;
    }

    public static int count(String name, int value, int least, int most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(name + " is " + value + ", but must be from " + least + " to " + most);
        }
        return value;
    }

    public static float finite(String name, float value) {
        if (!Float.isFinite(value)) {
            throw new IllegalArgumentException(name + " is " + value + ", but must be finite");
        }
        return value;
    }

    public static float speed(String name, float value) {
        return within(name, value, -MAX_SPEED, MAX_SPEED);
    }

    /** A private copy of a velocity or an omega. */
    public static Vector3fc vector(String name, Vector3fc value) {
        return new Vector3f(
                within(name + ".x", value.x(), -MAX_COMPONENT, MAX_COMPONENT),
                within(name + ".y", value.y(), -MAX_COMPONENT, MAX_COMPONENT),
                within(name + ".z", value.z(), -MAX_COMPONENT, MAX_COMPONENT));
    }
}
