package ac.motion.collision.internal.geometry;

import ac.motion.api.asset.Polygon;

/** Asks whether a floor is under the middle of a sphere, and not only under its rim. Retail: {@code hits_walkable}. */
public final class FootingSearch extends TreeWalk {
    private final Vec up = new Vec();
    private double leastSlope;

    public boolean finds(IndexedTree tree, Ball ball, long polygons, Vec worldUp, double allowance) {
        up.set(worldUp);
        leastSlope = allowance;
        return walk(tree, ball, polygons);
    }

    @Override
    protected boolean offer(Polygon polygon, Ball ball) {
        return up.dot(polygon.plane()) > leastSlope
                && Polygons.touches(polygon, ball)
                && Polygons.isOver(polygon, ball, up, ball.radius / 2);
    }
}
