package ac.motion.collision.internal.query;

import static ac.motion.collision.internal.geometry.Tolerance.EPSILON;

import ac.motion.api.asset.Plane;
import ac.motion.api.asset.Polygon;
import ac.motion.collision.internal.geometry.Ball;
import ac.motion.collision.internal.geometry.IndexedTree;
import ac.motion.collision.internal.geometry.Polygons;
import ac.motion.collision.internal.geometry.Space;
import ac.motion.collision.internal.geometry.TreeWalk;
import ac.motion.collision.internal.geometry.Vec;

/** Casts against the polygons of a physics tree, which stop it from either side. */
final class TreeCast extends TreeWalk {
    /** A room holds points that are a little outside it, where the terrain is ignored, so its floor must reach as far. */
    private static final double OVERHANG = 1.5 * EPSILON;

    private final CastPath local = new CastPath();
    private final Ball around = new Ball();
    private final Vec from = new Vec();
    private final Vec to = new Vec();

    /** Shortens a cast, given in a cell's landblock, to the first polygon that it hits, and returns whether there is one. */
    boolean cast(IndexedTree tree, Space space, int cell, CastPath impact) {
        space.pointIn(cell, local.start.set(impact.start));
        space.directionIn(local.path.set(impact.path)).scale(1 / space.scale());
        local.radius = impact.radius / space.scale();
        local.reset(impact.share);
        local.centreAt(0.5, around);
        around.radius = Math.sqrt(local.path.lengthSquared()) / 2 + local.radius + 2 * EPSILON;
        walk(tree, around, tree.polygons().near(around));
        if (local.hit) {
            Vec normal = space.directionOut(local.normal);
            impact.record(local.share, normal.x, normal.y, normal.z);
            impact.fromBehind = local.fromBehind;
        }
        return local.hit;
    }

    @Override
    protected boolean offer(Polygon polygon, Ball ball) {
        Plane plane = polygon.plane();
        if (Polygons.hasNoArea(plane)) {
            return false;
        }
        double height = plane.distance(local.start.x, local.start.y, local.start.z);
        int side = height >= -EPSILON ? 1 : -1;
        double at = local.shareAtPlane(side * height, -side * local.path.dot(plane));
        if (at <= local.share && isOver(polygon, local.centreAt(at, from))) {
            local.record(at, side * plane.x(), side * plane.y(), side * plane.z());
            local.fromBehind = side < 0;
            return false;
        }
        for (int edge = 0; local.radius > 0 && edge < polygon.cornerCount(); edge++) {
            local.edge(corner(polygon, Polygons.edgeStart(polygon, edge), from), corner(polygon, edge, to));
        }
        return false;
    }

    private static boolean isOver(Polygon polygon, Vec centre) {
        Plane plane = polygon.plane();
        double height = plane.distance(centre.x, centre.y, centre.z);
        centre.add(-height * plane.x(), -height * plane.y(), -height * plane.z());
        return Polygons.isWithin(polygon, centre.x, centre.y, centre.z, OVERHANG * OVERHANG);
    }

    private static Vec corner(Polygon polygon, int corner, Vec dest) {
        return dest.set(polygon.x(corner), polygon.y(corner), polygon.z(corner));
    }
}
