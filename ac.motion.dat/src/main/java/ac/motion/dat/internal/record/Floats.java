package ac.motion.dat.internal.record;

import ac.motion.api.asset.Cylinder;
import ac.motion.api.asset.Plane;
import ac.motion.api.asset.Sphere;
import ac.motion.api.space.Frame;
import ac.motion.dat.internal.container.DamageException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A few floats exactly as stored: a vector, frame, sphere or plane. They are checked only when put to use. */
public final class Floats {
    /** A rotation whose length is this near 1 was typed or rounded by hand. One further off is not a rotation. */
    private static final double UNIT_TOLERANCE = 0.1;

    private static final float MAX_REACH = 1e6f;

    private final float[] values;

    Floats(float[] values) {
        this.values = values;
    }

    public float get(int index) {
        return values[index];
    }

    /** The first three, which must be finite and within a million, as in every asset. */
    public Vector3fc toVector() {
        if (!isWithinReach(values, 0)) {
            throw new DamageException(Arrays.toString(values) + " must be finite and within a million");
        }
        return new Vector3f(values[0], values[1], values[2]);
    }

    public Sphere toSphere() {
        return Sphere.of(values[0], values[1], values[2], values[3]);
    }

    public Plane toPlane() {
        return Plane.of(values[0], values[1], values[2], values[3]);
    }

    public Cylinder toCylinder() {
        return Cylinder.of(values[0], values[1], values[2], values[3], values[4]);
    }

    /** The frame, with its rotation normalised. */
    public Frame toFrame() {
        if (!isNearUnit(quaternionLength(values, 3))) {
            throw new DamageException(
                    "the rotation of the frame " + Arrays.toString(values) + " is far from unit length");
        }
        Vector3fc origin = toVector();
        return new Frame()
                .setOrigin(origin.x(), origin.y(), origin.z())
                .setRotation(values[3], values[4], values[5], values[6]);
    }

    static boolean isWithinReach(float[] v, int at) {
        return Math.abs(v[at]) <= MAX_REACH && Math.abs(v[at + 1]) <= MAX_REACH && Math.abs(v[at + 2]) <= MAX_REACH;
    }

    static double quaternionLength(float[] v, int at) {
        return Math.sqrt(v[at] * v[at] + v[at + 1] * v[at + 1] + v[at + 2] * v[at + 2] + v[at + 3] * v[at + 3]);
    }

    static boolean isNearUnit(double length) {
        return Math.abs(length - 1) <= UNIT_TOLERANCE;
    }

    List<Object> describe() {
        return IntStream.range(0, values.length)
                .mapToObj(i -> Tree.number(values[i]))
                .toList();
    }
}
