package ac.motion.collision.internal.land;

import static ac.motion.collision.internal.geometry.Tolerance.EPSILON;

import ac.motion.api.asset.InteriorCell;
import ac.motion.api.asset.Plane;
import ac.motion.collision.internal.geometry.Ball;
import ac.motion.collision.internal.geometry.IndexedTree;
import ac.motion.collision.internal.geometry.LevelFloor;
import ac.motion.collision.internal.geometry.Shift;
import ac.motion.collision.internal.geometry.Space;
import ac.motion.collision.internal.geometry.Vec;

/** An interior cell, ready for tests. */
public final class Room extends Cell {
    /** A sphere counts as reaching a room from this far outside, in metres. */
    public static final double MARGIN = 0.01;

    private final InteriorCell layout;
    private final IndexedTree tree;
    private final Space space;

    /** The planes of its volume in its landblock's coordinates, four numbers each. Every pass of a sweep reads them. */
    private final double[] bounds;

    private LevelFloor[] floors = {};

    Room(int id, InteriorCell layout, IndexedTree tree) {
        super(id, layout.restriction());
        this.layout = layout;
        this.tree = tree;
        space = new Space().set(id, layout.frame());
        bounds = new double[4 * layout.volume().size()];
        Vec origin = space.pointOut(id, new Vec());
        int at = 0;
        for (Plane plane : layout.volume()) {
            Vec normal = space.normalOut(plane, new Vec());
            bounds[at++] = normal.x;
            bounds[at++] = normal.y;
            bounds[at++] = normal.z;
            bounds[at++] = plane.d() - normal.dot(origin);
        }
    }

    public InteriorCell layout() {
        return layout;
    }

    public IndexedTree tree() {
        return tree;
    }

    public Space space() {
        return space;
    }

    /** The floors on which a body that is clear of their edges is in this room alone. Do not change it. */
    public LevelFloor[] floors() {
        return floors;
    }

    /** Finds those floors, once every room of the block has been read. */
    void survey(Block block) {
        floors = RoomFloors.of(this, block);
    }

    /** False only if nothing within a level distance of a point of the world reaches into it, at any height. */
    boolean isNear(double worldX, double worldY, double distance) {
        double x = worldX - Shift.x(id(), 0);
        double y = worldY - Shift.y(id(), 0);
        for (int at = 0; at < bounds.length; at += 4) {
            if (bounds[at + 2] == 0 && bounds[at] * x + bounds[at + 1] * y + bounds[at + 3] < -distance - 2 * MARGIN) {
                return false;
            }
        }
        return true;
    }

    /** Whether a point of a cell's landblock is in the room. A room with no way out contains nothing. */
    boolean contains(int cell, Vec point) {
        return !layout.portals().isEmpty()
                && isWithin(point.x + Shift.x(cell, id()), point.y + Shift.y(cell, id()), point.z, EPSILON);
    }

    /** Whether a sphere, given in the room's own landblock, reaches into it. */
    boolean isReachedBy(Ball ball) {
        return isWithin(ball.x, ball.y, ball.z, ball.radius + MARGIN);
    }

    private boolean isWithin(double x, double y, double z, double margin) {
        for (int at = 0; at < bounds.length; at += 4) {
            if (bounds[at] * x + bounds[at + 1] * y + bounds[at + 2] * z + bounds[at + 3] < -margin) {
                return false;
            }
        }
        return true;
    }
}
