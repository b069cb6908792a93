package ac.motion.collision.internal.geometry;

import ac.motion.api.asset.Polygon;

/** Asks whether a sphere touches a tree's polygons. Retail: {@code sphere_intersects_solid}. */
public final class SolidSearch extends TreeWalk {
    public boolean finds(IndexedTree tree, Ball ball, long polygons) {
        return walk(tree, ball, polygons);
    }

    @Override
    protected boolean offer(Polygon polygon, Ball ball) {
        return Polygons.touches(polygon, ball);
    }
}
