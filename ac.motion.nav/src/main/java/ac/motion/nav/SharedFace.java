package ac.motion.nav;

import ac.motion.api.asset.InteriorCell;
import ac.motion.api.asset.Plane;
import ac.motion.api.space.CellId;
import ac.motion.api.space.FrameView;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/**
 * The part of a portal's plane that lies in the rooms on both sides of it, in their landblock's coordinates. A portal has
 * no outline of its own, but its opening must be somewhere in this polygon.
 */
final class SharedFace {
    /** The polygon starts as a square that reaches this many metres each way. */
    private static final float EXTENT = 1000;

    /** A corner counts as in a room when it is this near, since it lies on one of the room's own faces. */
    private static final float SLACK = 0.02f;

    /** A plane is taken for a floor or a ceiling if the level part of its normal is less than this. */
    private static final double LEAST_TILT = 0.1;

    private static final double GRAIN = 1.0 / 64;

    private final int cell;
    private final Vector3f outward;
    private List<Vector3f> corners = new ArrayList<>();

    SharedFace(InteriorCell room, Plane portal) {
        cell = room.id();
        FrameView frame = room.frame();
        outward = frame.fromOwnAxes(portal.x(), portal.y(), portal.z(), new Vector3f());
        Vector3f middle = frame.origin(new Vector3f()).fma(-portal.d(), outward);
        Vector3f across =
                tilt() < LEAST_TILT ? new Vector3f(0, -outward.z, outward.y) : new Vector3f(-outward.y, outward.x, 0);
        across.normalize(EXTENT);
        Vector3f along = outward.cross(across, new Vector3f());
        corners.add(new Vector3f(middle).add(across));
        corners.add(new Vector3f(middle).add(along));
        corners.add(new Vector3f(middle).sub(across));
        corners.add(new Vector3f(middle).sub(along));
        trimTo(room);
    }

    void trimTo(InteriorCell room) {
        for (Plane side : room.volume()) {
            List<Vector3f> kept = new ArrayList<>();
            for (int i = 0; i < corners.size(); i++) {
                Vector3f corner = corners.get(i);
                Vector3f next = corners.get((i + 1) % corners.size());
                double depth = depthIn(room.frame(), side, corner);
                double nextDepth = depthIn(room.frame(), side, next);
                if (depth >= 0) {
                    kept.add(corner);
                }
                if ((depth >= 0) != (nextDepth >= 0)) {
                    kept.add(corner.lerp(next, (float) (depth / (depth - nextDepth)), new Vector3f()));
                }
            }
            corners = kept;
        }
    }

    boolean isEmpty() {
        return corners.isEmpty();
    }

    Doorway toDoorway(long id) {
        Vector3f least = new Vector3f(Float.MAX_VALUE);
        Vector3f most = new Vector3f(-Float.MAX_VALUE);
        for (Vector3f corner : corners) {
            least.min(corner);
            most.max(corner);
        }
        double toUnit = tilt() < LEAST_TILT ? 0 : 1 / tilt();
        return new Doorway(
                id,
                CellId.BLOCK_SIZE * CellId.blockX(cell) + Math.rint((least.x + most.x) / 2 / GRAIN) * GRAIN,
                CellId.BLOCK_SIZE * CellId.blockY(cell) + Math.rint((least.y + most.y) / 2 / GRAIN) * GRAIN,
                least.z,
                most.z,
                outward.x * toUnit,
                outward.y * toUnit);
    }

    private double tilt() {
        return Math.sqrt(outward.x * outward.x + outward.y * outward.y);
    }

    private static double depthIn(FrameView room, Plane side, Vector3f point) {
        Vector3f own = room.toOwnAxes(point.x - room.x(), point.y - room.y(), point.z - room.z(), new Vector3f());
        return side.distance(own.x, own.y, own.z) + SLACK;
    }
}
