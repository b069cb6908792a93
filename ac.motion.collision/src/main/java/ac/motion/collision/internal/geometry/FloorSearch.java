package ac.motion.collision.internal.geometry;

import static ac.motion.collision.internal.geometry.Tolerance.EPSILON;

import ac.motion.api.asset.Plane;
import ac.motion.api.asset.Polygon;
import org.jspecify.annotations.Nullable;

/** Backs a sphere off the floors that it has sunk into. Retail: {@code find_walkable}. */
public final class FloorSearch extends TreeWalk {
    /** A floor may lift the sphere by half as much again as it came down. */
    private static final double LEAST_BUDGET = -0.5;

    private final Vec motion = new Vec();
    private final Vec up = new Vec();
    private double leastSlope;
    private double budget;
    private @Nullable Polygon floor;

    /**
     * Moves the sphere back along its motion, and returns the last polygon that did so. Floors have a normal whose
     * upward part is above {@code allowance}; {@code unspent} is the share of the motion that is left to take back.
     */
    public @Nullable Polygon find(
            IndexedTree tree,
            Ball ball,
            long polygons,
            Vec sphereMotion,
            Vec worldUp,
            double allowance,
            double unspent) {
        motion.set(sphereMotion);
        up.set(worldUp);
        leastSlope = allowance;
        budget = unspent;
        floor = null;
        walk(tree, ball, polygons);
        return floor;
    }

    /** The share of the motion that the latest search left. */
    public double unspent() {
        return budget;
    }

    @Override
    protected boolean offer(Polygon polygon, Ball ball) {
        Plane plane = polygon.plane();
        double approach = motion.dot(plane);
        if (up.dot(plane) > leastSlope && Math.abs(approach) > EPSILON && Polygons.touches(polygon, ball)) {
            double height = ball.distanceFrom(plane);
            double share = (approach < 0 ? height - ball.radius : -ball.radius - height) / approach;
            double left = (1 - share) * budget;
            if (left >= LEAST_BUDGET && left < budget) {
                ball.addScaled(motion, -share);
                budget = left;
                floor = polygon;
                wantAlso(ball);
            }
        }
        return false;
    }
}
