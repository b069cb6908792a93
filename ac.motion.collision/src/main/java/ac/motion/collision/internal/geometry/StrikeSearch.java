package ac.motion.collision.internal.geometry;

import ac.motion.api.asset.Polygon;
import org.jspecify.annotations.Nullable;

/** Finds the polygon that a moving sphere has run into. Retail: {@code sphere_intersects_poly}. */
public final class StrikeSearch extends TreeWalk {
    /** After a slide the motion is parallel to the wall but for rounding, which must not count as moving into it. */
    private static final double LEAST_APPROACH = 1e-6;

    private final Vec motion = new Vec();
    private @Nullable Polygon touched;
    private boolean headOn;

    /** The first touched polygon that the sphere moves into; failing that the last touched one; or null. */
    public @Nullable Polygon find(IndexedTree tree, Ball ball, long polygons, Vec sphereMotion) {
        motion.set(sphereMotion);
        touched = null;
        headOn = walk(tree, ball, polygons);
        return touched;
    }

    /** Whether the latest search ended at a polygon that the sphere moves into. */
    public boolean wasHeadOn() {
        return headOn;
    }

    @Override
    protected boolean offer(Polygon polygon, Ball ball) {
        if (!Polygons.touches(polygon, ball)) {
            return false;
        }
        touched = polygon;
        return motion.dot(polygon.plane()) < -LEAST_APPROACH;
    }
}
