package ac.motion.collision.internal.land;

import static ac.motion.collision.internal.geometry.Tolerance.EPSILON;

import ac.motion.api.asset.InteriorCell;
import ac.motion.api.asset.Plane;
import ac.motion.collision.internal.geometry.Ball;
import ac.motion.collision.internal.geometry.Space;
import ac.motion.collision.internal.geometry.Vec;
import java.util.List;

/** An interior cell, ready for tests. */
public final class Room extends Cell {
    /** A sphere counts as reaching a room from this far outside, in metres. */
    private static final double MARGIN = 0.01;

    private final InteriorCell layout;
    private final Space space;

    Room(int id, InteriorCell layout) {
        super(id, layout.restriction());
        this.layout = layout;
        space = new Space().set(id, layout.frame());
    }

    public InteriorCell layout() {
        return layout;
    }

    public Space space() {
        return space;
    }

    /** Whether a point of a cell's landblock is in the room. A room with no way out contains nothing. */
    public boolean contains(int cell, Vec point, Vec scratch) {
        return !layout.portals().isEmpty() && depthOf(cell, point, -EPSILON, scratch) >= -EPSILON;
    }

    /** Whether a sphere, given in the room's own landblock, reaches into it. */
    boolean isReachedBy(Ball ball, Vec scratch) {
        double least = -(ball.radius + MARGIN);
        return depthOf(id(), ball, least, scratch) > least;
    }

    /** How far inside its nearest bound a point is. The search ends early below {@code enough}. */
    private double depthOf(int cell, Vec point, double enough, Vec scratch) {
        Vec local = space.pointIn(cell, scratch.set(point));
        List<Plane> volume = layout.volume();
        double depth = Double.POSITIVE_INFINITY;
        for (int i = 0; i < volume.size() && depth >= enough; i++) {
            double distance = volume.get(i).distance(local.x, local.y, local.z);
            depth = distance < depth ? distance : depth;
        }
        return depth;
    }
}
