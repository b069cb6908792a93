package ac.motion.collision.internal.geometry;

import static ac.motion.collision.internal.geometry.Tolerance.EPSILON;

import ac.motion.api.asset.Plane;
import ac.motion.api.asset.Polygon;
import org.jspecify.annotations.Nullable;

/** Pushes a body that is being placed out of a tree's walls. Retail: {@code placement_insert}. */
public final class Unsticker {
    private static final int ROUNDS = 20;

    private double distance;
    private boolean buried;
    private @Nullable Polygon wall;

    /** How the spheres came out. */
    public enum Outcome {
        WAS_FREE,
        FREED,
        STUCK
    }

    /** Moves both spheres together until neither is stuck. */
    public Outcome free(IndexedTree tree, Ball foot, @Nullable Ball head, boolean checkCentre) {
        distance = foot.radius;
        wall = null;
        for (int round = 0; round < ROUNDS; round++) {
            buried = false;
            Ball stuck = foot;
            if (!isStuck(tree.root, foot, checkCentre)) {
                if (head == null || !isStuck(tree.root, head, checkCentre)) {
                    return round == 0 ? Outcome.WAS_FREE : Outcome.FREED;
                }
                stuck = head;
            }
            if (wall == null) {
                distance *= 2;
                continue;
            }
            Plane plane = wall.plane();
            double height = stuck.distanceFrom(plane);
            double push = (checkCentre && buried == (height > 0) ? -distance : distance) - height;
            foot.add(push * plane.x(), push * plane.y(), push * plane.z());
            if (head != null) {
                head.add(push * plane.x(), push * plane.y(), push * plane.z());
            }
            wall = null;
            distance = foot.radius;
        }
        return Outcome.STUCK;
    }

    private boolean isStuck(IndexedTree.Node node, Ball ball, boolean holdsCentre) {
        if (node.leaf) {
            return isStuckInLeaf(node, ball, holdsCentre);
        }
        if (!node.isReachedBy(ball)) {
            return false;
        }
        double side = node.distance(ball);
        boolean near = isStuck(side < 0 ? node.negative : node.positive, ball, holdsCentre);
        if (Math.abs(side) >= distance - EPSILON) {
            return near;
        }
        // Retail drops the near side's answer here, so a shallow overlap is often left to the search for room.
        return wall != null ? buried : isStuck(side < 0 ? node.positive : node.negative, ball, false);
    }

    private boolean isStuckInLeaf(IndexedTree.Node leaf, Ball ball, boolean holdsCentre) {
        Polygon[] polygons = leaf.polygons;
        if (polygons.length == 0) {
            return false;
        }
        buried |= holdsCentre && leaf.solid;
        if (leaf.isReachedBy(ball)) {
            for (Polygon polygon : polygons) {
                if (Polygons.touches(polygon, ball)) {
                    wall = polygon;
                    return true;
                }
            }
        }
        return buried;
    }
}
