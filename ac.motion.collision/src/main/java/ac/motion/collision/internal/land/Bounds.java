package ac.motion.collision.internal.land;

import ac.motion.api.asset.Box;
import ac.motion.api.asset.Plane;
import ac.motion.collision.internal.geometry.Space;
import ac.motion.collision.internal.geometry.Vec;
import org.jspecify.annotations.Nullable;

/** A reusable box along the axes. */
final class Bounds {
    final Vec least = new Vec();
    final Vec most = new Vec();
    private final Vec corner = new Vec();

    Bounds setEmpty() {
        least.set(Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY);
        most.set(least).scale(-1);
        return this;
    }

    void include(Vec point) {
        least.set(Math.min(least.x, point.x), Math.min(least.y, point.y), Math.min(least.z, point.z));
        most.set(Math.max(most.x, point.x), Math.max(most.y, point.y), Math.max(most.z, point.z));
    }

    /** Grows around a part's box as seen from a room or, with none, from a cell's landblock. */
    Bounds include(Box box, Space part, int cell, @Nullable Room room) {
        for (int i = 0; i < 8; i++) {
            corner.set(
                    (i & 1) == 0 ? box.minX() : box.maxX(),
                    (i & 2) == 0 ? box.minY() : box.maxY(),
                    (i & 4) == 0 ? box.minZ() : box.maxZ());
            part.pointOut(cell, corner);
            include(room == null ? corner : room.space().pointIn(cell, corner));
        }
        return this;
    }

    /** The greatest signed distance of a corner from a plane. */
    double farthest(Plane plane) {
        return extreme(plane, most, least);
    }

    /** The least signed distance of a corner from a plane. */
    double nearest(Plane plane) {
        return extreme(plane, least, most);
    }

    private static double extreme(Plane plane, Vec along, Vec against) {
        return plane.distance(
                plane.x() > 0 ? along.x : against.x,
                plane.y() > 0 ? along.y : against.y,
                plane.z() > 0 ? along.z : against.z);
    }
}
