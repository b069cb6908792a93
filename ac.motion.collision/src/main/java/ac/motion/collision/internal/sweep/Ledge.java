package ac.motion.collision.internal.sweep;

import ac.motion.api.asset.Polygon;
import ac.motion.collision.internal.geometry.Ball;
import ac.motion.collision.internal.geometry.Polygons;
import ac.motion.collision.internal.geometry.Space;
import ac.motion.collision.internal.geometry.Vec;
import org.jspecify.annotations.Nullable;

/** The last polygon that lifted the trial, if any, and the foot in that polygon's space. Retail: {@code walkable}. */
final class Ledge {
    private final Space space = new Space();
    private final Ball foot = new Ball();
    private @Nullable Polygon polygon;

    void set(Polygon floor, Space floorSpace, Ball liftedFoot) {
        polygon = floor;
        space.set(floorSpace);
        foot.set(liftedFoot, liftedFoot.radius);
    }

    void forget() {
        polygon = null;
    }

    boolean exists() {
        return polygon != null;
    }

    /** Takes a foot centre of a cell's landblock in place of the one that was lifted. */
    void moveFoot(int cell, Vec centre) {
        space.pointIn(cell, foot.set(centre));
    }

    /** Whether the middle of the foot is over the polygon. As in retail, each call halves what counts as the middle. */
    boolean isUnderFoot() {
        foot.radius /= 2;
        return polygon != null && Polygons.isOver(polygon, foot, space.up(), foot.radius);
    }

    /** Gives the inward normal, in world axes, of the edge that the foot has crossed, or returns false. */
    boolean crossedEdge(Vec dest) {
        int edge = polygon == null ? Polygons.NO_EDGE : Polygons.crossedEdge(polygon, foot, space.up());
        if (polygon == null || edge == Polygons.NO_EDGE) {
            return false;
        }
        space.directionOut(dest.set(polygon.edgeNormalX(edge), polygon.edgeNormalY(edge), polygon.edgeNormalZ(edge)));
        return true;
    }
}
