package ac.motion.collision.internal.geometry;

import ac.motion.api.asset.Setup;

/** A setup's collision shapes at a place in the world: a static object, or a body. */
public interface Solid {
    Setup setup();

    double scale();

    /** Whether it is met by its parts' trees, and not by its cylinders or spheres. */
    boolean usesTrees();

    /** Its pose, at scale 1. The result may be {@code scratch}, and must not be changed. */
    Space pose(Space scratch);

    /** A part's pose and scale. The result may be {@code scratch}, and must not be changed. */
    Space part(int part, Space scratch);
}
