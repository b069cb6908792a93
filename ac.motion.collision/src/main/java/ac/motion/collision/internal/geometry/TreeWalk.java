package ac.motion.collision.internal.geometry;

import static ac.motion.collision.internal.geometry.Tolerance.EPSILON;

import ac.motion.api.asset.Polygon;
import ac.motion.collision.internal.geometry.IndexedTree.Node;

/** Offers the polygons near a sphere, in the order in which retail meets them. A search may move the sphere. */
public abstract class TreeWalk {
    /** The set of polygons that an offer could have any use for. Parts of the tree that have none are passed by. */
    private long wanted;

    private PolygonIndex index = PolygonIndex.EMPTY;

    /** Takes one polygon, and returns true to end the walk. */
    protected abstract boolean offer(Polygon polygon, Ball ball);

    /** Offers at least those polygons of a set that retail would. Returns true if an offer ended the walk. */
    protected final boolean walk(IndexedTree tree, Ball ball, long polygons) {
        wanted = polygons;
        index = tree.polygons();
        return isWorthVisiting(tree.root, ball) && visit(tree.root, ball);
    }

    /** Takes in the polygons near a sphere that an offer has moved. */
    protected final void wantAlso(Ball ball) {
        wanted |= index.near(ball);
    }

    private boolean isWorthVisiting(Node node, Ball ball) {
        return (node.under & wanted) != 0 && node.isReachedBy(ball);
    }

    private boolean visit(Node top, Ball ball) {
        Node node = top;
        double reach = ball.radius - EPSILON;
        while (!node.leaf) {
            double side = node.distance(ball);
            if (side >= reach) {
                node = node.positive;
            } else if (side > -reach && isWorthVisiting(node.positive, ball) && visit(node.positive, ball)) {
                return true;
            } else {
                node = node.negative;
            }
            if (!isWorthVisiting(node, ball)) {
                return false;
            }
        }
        for (Polygon polygon : node.polygons) {
            if (offer(polygon, ball)) {
                return true;
            }
        }
        return false;
    }
}
