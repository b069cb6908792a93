package ac.motion.dat.internal.record;

import ac.motion.api.asset.Cylinder;
import ac.motion.api.asset.Plane;
import ac.motion.api.asset.Sphere;
import ac.motion.api.space.Frame;
import ac.motion.dat.internal.container.DamageException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A few floats exactly as stored: a vector, frame, sphere or plane. They are checked only when put to use. */
public final class Floats {
    private static final float UNIT_TOLERANCE = 0.001f;

    private final float[] values;

    Floats(float[] values) {
        this.values = values;
    }

    public float get(int index) {
        return values[index];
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

    public Frame toFrame() {
        if (!isUnitQuaternion(values, 3)) {
            throw new DamageException(
                    "the rotation of the frame " + Arrays.toString(values) + " is not of unit length");
        }
        return new Frame()
                .setOrigin(values[0], values[1], values[2])
                .setRotation(values[3], values[4], values[5], values[6]);
    }

    static boolean isUnitQuaternion(float[] v, int at) {
        float squared = v[at] * v[at] + v[at + 1] * v[at + 1] + v[at + 2] * v[at + 2] + v[at + 3] * v[at + 3];
        return Math.abs(squared - 1) <= UNIT_TOLERANCE;
    }

    List<Object> describe() {
        return IntStream.range(0, values.length)
                .mapToObj(i -> Tree.number(values[i]))
                .toList();
    }
}
