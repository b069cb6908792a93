package ac.motion.collision.internal.geometry;

import static ac.motion.collision.internal.geometry.Tolerance.EPSILON;

import ac.motion.api.asset.Plane;
import ac.motion.api.asset.Polygon;

/** One sphere or point against one polygon. A point's shadow is where it meets the plane, going straight up or down. */
public final class Polygons {
    /** Is given in place of an edge's index. */
    public static final int NO_EDGE = -1;

    private Polygons() {}

    /** Whether a sphere cuts a polygon, from either side. One that only rests on it does not. */
    public static boolean touches(Polygon polygon, Ball ball) {
        return touches(polygon, ball, ball.radius);
    }

    static boolean touches(Polygon polygon, Ball ball, double radius) {
        double reach = radius - EPSILON;
        Plane plane = polygon.plane();
        double height = ball.distanceFrom(plane);
        if (Math.abs(height) > reach || hasNoArea(plane)) {
            return false;
        }
        double x = ball.x - height * plane.x();
        double y = ball.y - height * plane.y();
        double z = ball.z - height * plane.z();
        return isWithin(polygon, x, y, z, reach * reach - height * height);
    }

    /** Whether a point's shadow lies inside a polygon, or at most {@code margin} from it. */
    public static boolean isOver(Polygon polygon, Vec point, Vec up, double margin) {
        double tilt = up.dot(polygon.plane());
        if (Math.abs(tilt) < EPSILON) {
            return false;
        }
        double fall = polygon.plane().distance(point.x, point.y, point.z) / tilt;
        return isWithin(polygon, point.x - fall * up.x, point.y - fall * up.y, point.z - fall * up.z, margin * margin);
    }

    /** The first edge that a point's shadow lies outside of, or {@link #NO_EDGE}. */
    public static int crossedEdge(Polygon polygon, Vec point, Vec up) {
        double tilt = up.dot(polygon.plane());
        if (Math.abs(tilt) < EPSILON) {
            return NO_EDGE;
        }
        double fall = polygon.plane().distance(point.x, point.y, point.z) / tilt;
        for (int edge = 0; edge < polygon.cornerCount(); edge++) {
            if (depthInside(polygon, edge, point.x - fall * up.x, point.y - fall * up.y, point.z - fall * up.z) < 0) {
                return edge;
            }
        }
        return NO_EDGE;
    }

    /** The corner at which an edge starts. */
    public static int edgeStart(Polygon polygon, int edge) {
        return (edge == 0 ? polygon.cornerCount() : edge) - 1;
    }

    /** Whether a point of the plane is inside the polygon, or no farther from it than a given squared distance. */
    public static boolean isWithin(Polygon polygon, double x, double y, double z, double squaredMargin) {
        boolean inside = true;
        for (int edge = 0; edge < polygon.cornerCount(); edge++) {
            double depth = depthInside(polygon, edge, x, y, z);
            if (depth < 0) {
                if (depth * depth > squaredMargin) {
                    return false;
                }
                if (squaredDistanceToEdge(polygon, edge, x, y, z) <= squaredMargin) {
                    return true;
                }
                inside = false;
            }
        }
        return inside;
    }

    /** Whether a polygon with this plane is only a line or a point, which nothing can meet. */
    public static boolean hasNoArea(Plane plane) {
        return plane.x() == 0 && plane.y() == 0 && plane.z() == 0;
    }

    private static double depthInside(Polygon polygon, int edge, double x, double y, double z) {
        int start = edgeStart(polygon, edge);
        return (x - polygon.x(start)) * polygon.edgeNormalX(edge)
                + (y - polygon.y(start)) * polygon.edgeNormalY(edge)
                + (z - polygon.z(start)) * polygon.edgeNormalZ(edge);
    }

    private static double squaredDistanceToEdge(Polygon polygon, int edge, double x, double y, double z) {
        int start = edgeStart(polygon, edge);
        double ex = (double) polygon.x(edge) - polygon.x(start);
        double ey = (double) polygon.y(edge) - polygon.y(start);
        double ez = (double) polygon.z(edge) - polygon.z(start);
        double px = x - polygon.x(start);
        double py = y - polygon.y(start);
        double pz = z - polygon.z(start);
        double share = Math.max(0, Math.min(1, (px * ex + py * ey + pz * ez) / (ex * ex + ey * ey + ez * ez)));
        px -= share * ex;
        py -= share * ey;
        pz -= share * ez;
        return px * px + py * py + pz * pz;
    }
}
