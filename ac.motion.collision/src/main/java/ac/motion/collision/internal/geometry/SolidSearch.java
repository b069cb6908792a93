package ac.motion.collision.internal.geometry;

import ac.motion.api.asset.PhysicsNode;
import ac.motion.api.asset.Polygon;

/** Asks whether a sphere is in the way of a tree. Retail: {@code sphere_intersects_solid}. */
public final class SolidSearch extends TreeWalk {
    /** Whether it touches a polygon or, with {@code checkCentre}, has its centre inside the solid. */
    public boolean finds(PhysicsNode tree, Ball ball, boolean checkCentre) {
        return (checkCentre && isBuried(tree, ball)) || walk(tree, ball);
    }

    @Override
    protected boolean offer(Polygon polygon, Ball ball) {
        return Polygons.touches(polygon, ball);
    }

    private static boolean isBuried(PhysicsNode tree, Ball ball) {
        PhysicsNode node = tree;
        while (!node.isLeaf()) {
            if (!ball.isInBounds(node)) {
                return false;
            }
            node = ball.distanceFrom(node.plane()) < 0 ? node.negative() : node.positive();
        }
        return node.isSolid();
    }
}
