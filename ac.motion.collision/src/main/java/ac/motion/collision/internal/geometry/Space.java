package ac.motion.collision.internal.geometry;

import ac.motion.api.asset.Plane;
import ac.motion.api.space.FrameView;

/** A pose in a landblock and one scale: the coordinates in which a tree or a shape is given. */
public final class Space {
    private final Vec origin = new Vec();

    // The rows of the rotation: the world's three axes, as seen from inside.
    private final Vec east = new Vec().set(1, 0, 0);
    private final Vec north = new Vec().set(0, 1, 0);
    private final Vec up = new Vec().set(0, 0, 1);

    private int cell;
    private double scale = 1;

    /** Becomes a frame of a cell's landblock, at scale 1. */
    public Space set(int cell, FrameView frame) {
        this.cell = cell;
        scale = 1;
        origin.set(frame.x(), frame.y(), frame.z());
        return setRotation(frame.qw(), frame.qx(), frame.qy(), frame.qz());
    }

    public Space set(Space other) {
        cell = other.cell;
        scale = other.scale;
        origin.set(other.origin);
        east.set(other.east);
        north.set(other.north);
        up.set(other.up);
        return this;
    }

    public Space setRotation(double w, double x, double y, double z) {
        east.set(1, 0, 0);
        north.set(0, 1, 0);
        up.set(0, 0, 1);
        return turnBy(w, x, y, z);
    }

    /** Becomes the space of a part, whose origin is first multiplied by {@code spread}. */
    public Space enter(FrameView part, double spread, double partScale) {
        double x = part.x() * spread;
        double y = part.y() * spread;
        double z = part.z() * spread;
        origin.add(along(east, x, y, z), along(north, x, y, z), along(up, x, y, z));
        scale = partScale;
        return turnBy(part.qw(), part.qx(), part.qy(), part.qz());
    }

    public double scale() {
        return scale;
    }

    /** The world's +Z in this space. Do not change it. */
    public Vec up() {
        return up;
    }

    /** Brings a point of a cell's landblock in, and divides it by the scale. */
    public Vec pointIn(int fromCell, Vec point) {
        point.add(Shift.x(fromCell, cell), Shift.y(fromCell, cell), 0).subtract(origin);
        return directionIn(point).scale(1 / scale);
    }

    /** Brings a point out into a cell's landblock, by the pose alone. */
    public Vec pointOut(int toCell, Vec point) {
        return directionOut(point).add(origin.x + Shift.x(cell, toCell), origin.y + Shift.y(cell, toCell), origin.z);
    }

    public Vec directionIn(Vec v) {
        return v.set(
                east.x * v.x + north.x * v.y + up.x * v.z,
                east.y * v.x + north.y * v.y + up.y * v.z,
                east.z * v.x + north.z * v.y + up.z * v.z);
    }

    public Vec directionOut(Vec v) {
        return v.set(east.dot(v), north.dot(v), up.dot(v));
    }

    /** A plane's normal, in world axes. */
    public Vec normalOut(Plane plane, Vec dest) {
        return directionOut(dest.set(plane.x(), plane.y(), plane.z()));
    }

    private Space turnBy(double w, double x, double y, double z) {
        double twice = 2 / (w * w + x * x + y * y + z * z);
        turnBack(east, twice, w, x, y, z);
        turnBack(north, twice, w, x, y, z);
        turnBack(up, twice, w, x, y, z);
        return this;
    }

    private static void turnBack(Vec v, double twice, double w, double x, double y, double z) {
        double tx = twice * (y * v.z - z * v.y);
        double ty = twice * (z * v.x - x * v.z);
        double tz = twice * (x * v.y - y * v.x);
        v.add(y * tz - z * ty - w * tx, z * tx - x * tz - w * ty, x * ty - y * tx - w * tz);
    }

    private static double along(Vec axis, double x, double y, double z) {
        return axis.x * x + axis.y * y + axis.z * z;
    }
}
