package ac.motion.collision.internal.geometry;

import static ac.motion.collision.internal.geometry.Tolerance.EPSILON;

import ac.motion.api.asset.Plane;

/** A reusable vector. JOML's own arithmetic changes with system properties, so the sweep has its own. */
public class Vec {
    public double x;
    public double y;
    public double z;

    public final Vec set(double x, double y, double z) {
        this.x = x;
        this.y = y;
        this.z = z;
        return this;
    }

    public final Vec set(Vec other) {
        return set(other.x, other.y, other.z);
    }

    public final Vec add(double dx, double dy, double dz) {
        return set(x + dx, y + dy, z + dz);
    }

    public final Vec addScaled(Vec other, double factor) {
        return add(other.x * factor, other.y * factor, other.z * factor);
    }

    public final Vec subtract(Vec other) {
        return add(-other.x, -other.y, -other.z);
    }

    public final Vec scale(double factor) {
        return set(x * factor, y * factor, z * factor);
    }

    /** Becomes the cross product of this and another vector. */
    public final Vec cross(Vec other) {
        return set(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    public final double dot(Vec other) {
        return x * other.x + y * other.y + z * other.z;
    }

    public final double dot(Plane plane) {
        return x * plane.x() + y * plane.y() + z * plane.z();
    }

    public final double lengthSquared() {
        return dot(this);
    }

    /** Scales to length 1, or returns false and changes nothing if it is too short to have a direction. */
    public final boolean normalize() {
        double length = Math.sqrt(lengthSquared());
        if (length < EPSILON) {
            return false;
        }
        set(x / length, y / length, z / length);
        return true;
    }

    /** Scales to length 1, or to zero if it is too short to have a direction. */
    public final Vec normalizeOrZero() {
        return normalize() ? this : set(0, 0, 0);
    }
}
