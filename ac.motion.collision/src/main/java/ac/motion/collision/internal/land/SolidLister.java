package ac.motion.collision.internal.land;

import ac.motion.api.asset.Cylinder;
import ac.motion.api.asset.Sphere;
import ac.motion.collision.internal.geometry.Ball;
import ac.motion.collision.internal.geometry.Solid;
import ac.motion.collision.internal.geometry.Space;
import java.util.Arrays;
import java.util.List;

/**
 * Finds the cells in which to list a solid that was not swept to where it is. As in retail, sizes are not scaled for
 * this. Every method fills and returns the same list.
 */
public final class SolidLister {
    private static final int MAX_CYLINDERS = 10;

    private final CellList list = new CellList();
    private final CellFinder spheres;
    private final BoxFinder boxes;
    private final Ball[] balls = new Ball[MAX_CYLINDERS];
    private final Space scratch = new Space();

    public SolidLister(Landscape landscape) {
        spheres = new CellFinder(landscape, list);
        boxes = new BoxFinder(landscape, list);
        Arrays.setAll(balls, i -> new Ball());
    }

    /** By its boxes if it is met by its trees, else by its cylinders, else by the sphere around it. */
    public CellList byBestShape(Solid solid, int home) {
        if (solid.usesTrees()) {
            return byBoxes(solid, home);
        }
        if (!solid.setup().cylinders().isEmpty()) {
            return byCylinders(solid, home);
        }
        Sphere all = solid.setup().sortingSphere();
        solid.pose(scratch).pointOut(home, balls[0].set(all.x(), all.y(), all.z()));
        balls[0].radius = all.radius();
        spheres.find(home, balls, 1);
        return list;
    }

    public CellList byBoxes(Solid solid, int home) {
        boxes.find(solid, home);
        return list;
    }

    CellList byCylinders(Solid solid, int home) {
        List<Cylinder> cylinders = solid.setup().cylinders();
        int count = Math.min(cylinders.size(), MAX_CYLINDERS);
        Space pose = solid.pose(scratch);
        for (int i = 0; i < count; i++) {
            Cylinder cylinder = cylinders.get(i);
            pose.pointOut(home, balls[i].set(cylinder.x(), cylinder.y(), cylinder.z()));
            balls[i].radius = cylinder.radius();
        }
        spheres.find(home, balls, count);
        return list;
    }
}
