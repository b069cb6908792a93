package ac.motion.collision.internal.geometry;

import ac.motion.api.asset.Plane;

/** A reusable sphere: its centre, with a radius. */
public final class Ball extends Vec {
    public double radius;

    public Ball set(Vec centre, double radius) {
        set(centre);
        this.radius = radius;
        return this;
    }

    public double distanceFrom(Plane plane) {
        return plane.distance(x, y, z);
    }
}
