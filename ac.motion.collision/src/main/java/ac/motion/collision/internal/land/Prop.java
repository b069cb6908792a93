package ac.motion.collision.internal.land;

import ac.motion.api.asset.Setup;
import ac.motion.api.space.Frame;
import ac.motion.api.space.FrameView;
import ac.motion.collision.internal.geometry.IndexedTree;
import ac.motion.collision.internal.geometry.IndexedTrees;
import ac.motion.collision.internal.geometry.Reach;
import ac.motion.collision.internal.geometry.Solid;
import ac.motion.collision.internal.geometry.Space;
import org.jspecify.annotations.Nullable;

/** A static object or a piece of scenery. It never changes, so any number of cells may list it. */
public final class Prop implements Solid {
    private final Setup setup;
    private final double scale;
    private final Space pose;
    private final Space[] parts;
    private final @Nullable IndexedTree[] trees;
    private final Outline outline;

    /** Scaling leaves the parts where scale 1 put them, as in retail's scenery. */
    Prop(Setup setup, int cell, FrameView frame, double scale, IndexedTrees laidOut) {
        trees = laidOut.ofParts(setup);
        this.setup = setup;
        this.scale = scale;
        pose = new Space().set(cell, frame);
        parts = new Space[setup.partCount()];
        outline = new Outline(pose, setup.hasPhysicsTree() ? 0 : scale * Reach.ofShapes(setup, pose));
        for (int part = 0; part < parts.length; part++) {
            parts[part] = partSpace(setup, pose, part, scale);
            IndexedTree tree = part < trees.length ? trees[part] : null;
            if (tree != null) {
                outline.include(tree, parts[part]);
            }
        }
    }

    /** Whether a setup has anything to collide with. */
    static boolean isTangible(Setup setup) {
        return setup.hasPhysicsTree()
                || !setup.cylinders().isEmpty()
                || !setup.spheres().isEmpty();
    }

    static Space partSpace(Setup setup, Space pose, int part, double scale) {
        FrameView resting = setup.placementFrame(Setup.RESTING, part);
        return new Space()
                .set(pose)
                .enter(
                        resting == null ? new Frame() : resting,
                        1,
                        scale * setup.partScale(part).z());
    }

    /** False only if nothing within a level distance of a point of the world can meet it. */
    public boolean isNear(double x, double y, double distance) {
        return outline.isNear(x, y, distance);
    }

    @Override
    public Setup setup() {
        return setup;
    }

    @Override
    public double scale() {
        return scale;
    }

    @Override
    public boolean usesTrees() {
        return setup.hasPhysicsTree();
    }

    @Override
    public Space pose(Space scratch) {
        return pose;
    }

    @Override
    public Space part(int part, Space scratch) {
        return parts[part];
    }

    @Override
    public @Nullable IndexedTree tree(int part) {
        return scale > 0 ? trees[part] : null;
    }
}
