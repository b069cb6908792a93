package ac.motion.collision.internal.geometry;

import static ac.motion.collision.internal.geometry.Tolerance.EPSILON;

import ac.motion.api.asset.PhysicsNode;
import ac.motion.api.asset.Polygon;
import java.util.List;

/** Offers the polygons near a sphere, in the order in which retail meets them. A search may move the sphere. */
public abstract class TreeWalk {
    /** Takes one polygon, and returns true to end the walk. */
    protected abstract boolean offer(Polygon polygon, Ball ball);

    /** Returns true if an offer ended the walk. */
    protected final boolean walk(PhysicsNode node, Ball ball) {
        if (node.isLeaf()) {
            List<Polygon> polygons = node.polygons();
            if (polygons.isEmpty() || !ball.isInBounds(node)) {
                return false;
            }
            for (int i = 0; i < polygons.size(); i++) {
                if (offer(polygons.get(i), ball)) {
                    return true;
                }
            }
            return false;
        }
        if (!ball.isInBounds(node)) {
            return false;
        }
        double side = ball.distanceFrom(node.plane());
        double reach = ball.radius - EPSILON;
        if (side >= reach) {
            return walk(node.positive(), ball);
        }
        return (side > -reach && walk(node.positive(), ball)) || walk(node.negative(), ball);
    }
}
