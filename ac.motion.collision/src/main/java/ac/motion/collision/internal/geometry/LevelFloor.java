package ac.motion.collision.internal.geometry;

import ac.motion.api.asset.Polygon;
import java.util.ArrayList;
import java.util.List;

/**
 * A level polygon of a tree, with the space straight over and under it that no other polygon enters. Whatever stays in
 * that space meets the floor alone.
 *
 * @param headroom how far up that space goes
 * @param depth how far down it goes, as far as other floors are concerned
 */
public record LevelFloor(Polygon polygon, double headroom, double depth) {
    /** Walls stand on a floor's edges but for rounding, so the space begins this far inside them, in metres. */
    public static final double SKIN = 0.005;

    private static final double MOST_HEADROOM = 5;

    /** A floor whose middle is nearer to an edge than this is too small to be worth knowing, in metres. */
    private static final double LEAST_HALF_WIDTH = 0.6;

    private static final int MOST_FLOORS = 12;

    /** Whether a point is over or under the floor, and at least some distance inside every edge. */
    public boolean holds(double x, double y, double inset) {
        for (int edge = 0; edge < polygon.cornerCount(); edge++) {
            if (inside(polygon, edge, x, y) < inset) {
                return false;
            }
        }
        return true;
    }

    public double height() {
        return -polygon.plane().d();
    }

    static LevelFloor[] findAll(IndexedTree tree, Polygon[] polygons) {
        List<LevelFloor> floors = new ArrayList<>();
        for (int i = 0; i < polygons.length && floors.size() < MOST_FLOORS; i++) {
            if (isLevelAndWide(polygons[i], tree)) {
                floors.add(measure(polygons[i], polygons));
            }
        }
        return floors.toArray(new LevelFloor[0]);
    }

    private static boolean isLevelAndWide(Polygon polygon, IndexedTree tree) {
        if (polygon.plane().x() != 0
                || polygon.plane().y() != 0
                || polygon.plane().z() != 1) {
            return false;
        }
        Ball middle = new Ball();
        for (int i = 0; i < polygon.cornerCount(); i++) {
            middle.addScaled(corner(polygon, i), 1.0 / polygon.cornerCount());
        }
        middle.add(0, 0, SKIN);
        return new LevelFloor(polygon, 0, 0).holds(middle.x, middle.y, LEAST_HALF_WIDTH) && !tree.buries(middle);
    }

    @SuppressWarnings("ReferenceEquality") // A twin of the floor is another polygon.
    private static LevelFloor measure(Polygon floor, Polygon[] polygons) {
        double headroom = MOST_HEADROOM;
        double depth = Double.POSITIVE_INFINITY;
        for (Polygon other : polygons) {
            double bend = PolygonIndex.bend(other);
            double lowest = Double.POSITIVE_INFINITY;
            double highest = Double.NEGATIVE_INFINITY;
            for (Vec point : other == floor ? List.<Vec>of() : clip(other, floor, SKIN - bend)) {
                lowest = Math.min(lowest, point.z + floor.plane().d() - bend);
                highest = Math.max(highest, point.z + floor.plane().d() + bend);
            }
            if (highest >= -SKIN) {
                headroom = Math.min(headroom, lowest);
            } else if (other.plane().z() > 0) {
                depth = Math.min(depth, -highest);
            }
        }
        return new LevelFloor(floor, headroom, depth);
    }

    /** The corners of that part of a polygon which is at least some distance inside a floor's edges. */
    private static List<Vec> clip(Polygon polygon, Polygon floor, double inset) {
        List<Vec> points = new ArrayList<>();
        for (int i = 0; i < polygon.cornerCount(); i++) {
            points.add(corner(polygon, i));
        }
        for (int edge = 0; edge < floor.cornerCount() && !points.isEmpty(); edge++) {
            List<Vec> kept = new ArrayList<>();
            Vec from = points.get(points.size() - 1);
            for (Vec to : points) {
                double before = inside(floor, edge, from.x, from.y) - inset;
                double after = inside(floor, edge, to.x, to.y) - inset;
                if ((before < 0) != (after < 0)) {
                    kept.add(new Vec()
                            .set(to)
                            .subtract(from)
                            .scale(before / (before - after))
                            .addScaled(from, 1));
                }
                if (after >= 0) {
                    kept.add(to);
                }
                from = to;
            }
            points = kept;
        }
        return points;
    }

    /** An edge of no length excludes nothing. */
    private static double inside(Polygon floor, int edge, double x, double y) {
        double east = floor.edgeNormalX(edge);
        double north = floor.edgeNormalY(edge);
        return east == 0 && north == 0 ? Float.MAX_VALUE : (x - floor.x(edge)) * east + (y - floor.y(edge)) * north;
    }

    private static Vec corner(Polygon polygon, int corner) {
        return new Vec().set(polygon.x(corner), polygon.y(corner), polygon.z(corner));
    }
}
