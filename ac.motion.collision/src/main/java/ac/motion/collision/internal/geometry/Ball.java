package ac.motion.collision.internal.geometry;

import static ac.motion.collision.internal.geometry.Tolerance.EPSILON;

import ac.motion.api.asset.PhysicsNode;
import ac.motion.api.asset.Plane;
import ac.motion.api.asset.Sphere;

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

    /** Whether it reaches into a node's bounding sphere. */
    public boolean isInBounds(PhysicsNode node) {
        Sphere bounds = node.bounds();
        double dx = x - bounds.x();
        double dy = y - bounds.y();
        double dz = z - bounds.z();
        double reach = radius + bounds.radius();
        return dx * dx + dy * dy + dz * dz - reach * reach < EPSILON;
    }
}
