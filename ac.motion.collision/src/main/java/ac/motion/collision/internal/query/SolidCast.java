package ac.motion.collision.internal.query;

import ac.motion.api.asset.Cylinder;
import ac.motion.api.asset.Setup;
import ac.motion.api.asset.Sphere;
import ac.motion.collision.internal.geometry.IndexedTree;
import ac.motion.collision.internal.geometry.Solid;
import ac.motion.collision.internal.geometry.Space;
import ac.motion.collision.internal.geometry.Vec;

/** Casts against the same shapes of an object as a mover meets. */
final class SolidCast {
    private final TreeCast trees;
    private final Space scratch = new Space();
    private final Vec anchor = new Vec();

    SolidCast(TreeCast trees) {
        this.trees = trees;
    }

    /** Shortens a cast, given in a cell's landblock, to where it hits a solid, and returns whether it does. */
    boolean cast(Solid solid, int cell, CastPath impact) {
        boolean hitBefore = impact.hit;
        impact.hit = false;
        Setup setup = solid.setup();
        double scale = solid.scale();
        if (solid.usesTrees()) {
            for (int part = 0; part < setup.partCount(); part++) {
                IndexedTree tree = solid.tree(part);
                if (tree != null) {
                    trees.cast(tree, solid.part(part, scratch), cell, impact);
                }
            }
        } else if (!setup.cylinders().isEmpty()) {
            for (int i = 0; i < setup.cylinders().size(); i++) {
                Cylinder shape = setup.cylinders().get(i);
                solid.pointOut(cell, anchor.set(shape.x(), shape.y(), shape.z()).scale(scale), scratch);
                impact.cylinder(anchor, shape.radius() * scale, shape.height() * scale);
            }
        } else {
            for (int i = 0; i < setup.spheres().size(); i++) {
                Sphere shape = setup.spheres().get(i);
                solid.pointOut(cell, anchor.set(shape.x(), shape.y(), shape.z()).scale(scale), scratch);
                impact.ball(anchor, shape.radius() * scale);
            }
        }
        boolean hit = impact.hit;
        impact.hit |= hitBefore;
        return hit;
    }
}
