package ac.motion.collision.internal.geometry;

import ac.motion.api.asset.Cylinder;
import ac.motion.api.asset.Setup;
import ac.motion.api.asset.Sphere;
import java.util.List;

/** How far from its origin, measured on the level, a setup's cylinders or spheres extend at scale 1. */
public final class Reach {
    private Reach() {}

    /** The reach in one pose. */
    public static double ofShapes(Setup setup, Space pose) {
        return ofShapes(setup, pose.up().x == 0 && pose.up().y == 0);
    }

    /** The reach at any heading and, unless {@code upright}, at any tilt. */
    public static double ofShapes(Setup setup, boolean upright) {
        double farthest = 0;
        List<Cylinder> cylinders = setup.cylinders();
        for (int i = 0; i < cylinders.size(); i++) {
            Cylinder shape = cylinders.get(i);
            farthest = Math.max(farthest, length(shape.x(), shape.y(), upright ? 0 : shape.z()) + shape.radius());
        }
        List<Sphere> spheres = setup.spheres();
        for (int i = 0; cylinders.isEmpty() && i < spheres.size(); i++) {
            Sphere shape = spheres.get(i);
            farthest = Math.max(farthest, length(shape.x(), shape.y(), upright ? 0 : shape.z()) + shape.radius());
        }
        return farthest;
    }

    private static double length(double x, double y, double z) {
        return Math.sqrt(x * x + y * y + z * z);
    }
}
