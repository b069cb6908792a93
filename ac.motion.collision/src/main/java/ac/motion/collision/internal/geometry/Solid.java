package ac.motion.collision.internal.geometry;

import ac.motion.api.asset.Setup;
import org.jspecify.annotations.Nullable;

/** A setup's collision shapes at a place in the world: a static object, or a body. */
public interface Solid {
    Setup setup();

    double scale();

    /** Whether it is met by its parts' trees, and not by its cylinders or spheres. */
    boolean usesTrees();

    /** Its pose, at scale 1. The result may be {@code scratch}, and must not be changed. */
    Space pose(Space scratch);

    /** Brings a point of its own axes, at scale 1, out into a cell's landblock. */
    default Vec pointOut(int cell, Vec point, Space scratch) {
        return pose(scratch).pointOut(cell, point);
    }

    /** A part's tree, if it {@link #usesTrees()}; null for a part that cannot be met. */
    @Nullable
    IndexedTree tree(int part);

    /** A part's pose and scale. The result may be {@code scratch}, and must not be changed. */
    Space part(int part, Space scratch);
}
