package ac.motion.collision.internal.sweep;

import static ac.motion.collision.internal.geometry.Tolerance.EPSILON;
import static ac.motion.collision.internal.geometry.Tolerance.HAIR;

import ac.motion.api.body.PhysicsState;
import ac.motion.api.collision.Footing;
import ac.motion.collision.internal.geometry.Shift;
import ac.motion.collision.internal.geometry.Vec;
import ac.motion.collision.internal.land.Facet;
import ac.motion.collision.internal.land.LandCell;

/**
 * Tests the trial against a land cell. Terrain meets only the lowest point of the foot, whose sides may cut into a slope,
 * and it only ever lifts. Retail: {@code validate_walkable}.
 */
final class TerrainCollider {
    private final Workspace work;
    private final Vec point = new Vec();

    TerrainCollider(Workspace work) {
        this.work = work;
    }

    /** The distance of a foot's lowest point from the ground that it would wade on. */
    static double gap(Facet facet, double depth, double x, double y, double z, double radius) {
        return facet.distance(x, y, z - radius) + depth;
    }

    Answer test(LandCell cell) {
        double east = Shift.x(work.trial.now.cell, cell.id());
        double north = Shift.y(work.trial.now.cell, cell.id());
        Vec sole = work.trial.sole(point).add(east, north, 0);
        if (!cell.contains(sole.x, sole.y)) {
            return Answer.CLEAR;
        }
        if (cell.isDeepSea() && !work.is(PhysicsState.MISSILE)) {
            return Answer.BLOCKED;
        }
        Facet facet = cell.facetAt(sole.x, sole.y);
        double depth = cell.waterDepthAt(sole.x, sole.y);
        Vec foot = work.trial.foot(point).add(east, north, 0);
        double gap = gap(facet, depth, foot.x, foot.y, foot.z, work.figure.radius());
        if (gap <= EPSILON + HAIR) {
            work.clearSpot.stopWatching();
        }
        return gap > EPSILON ? Answer.CLEAR : meet(cell, facet, gap);
    }

    private Answer meet(LandCell cell, Facet facet, double gap) {
        boolean sunk = gap < -EPSILON;
        if (sunk && work.mode == Mode.SUPPORT) {
            return Answer.BLOCKED;
        }
        boolean probing = work.mode == Mode.PROBE;
        // In retail a walker that does not keep off cliffs ends its step inside one, and is lifted only in the next.
        boolean climbs = sunk && !work.keepsOffEdges() && !work.keepsRetailFaults;
        if (!probing && work.contacts.wasOnWalkable && facet.z() < Footing.WALKABLE_Z && !climbs) {
            // The walker finds no ground here, and its probes then tell it of the cliff.
            return Answer.CLEAR;
        }
        work.contacts.ground.setPlane(facet.x(), facet.y(), facet.z(), facet.d(), cell.id(), cell.isWater());
        if (!probing && !work.contacts.wasInContact) {
            work.contacts.collide(work.contacts.ground);
            work.noteEnvironment();
        }
        if (!sunk) {
            return Answer.CLEAR;
        }
        double lift = -gap / facet.z();
        if (probing) {
            double left = work.descent.afterLift(lift);
            if (!Descent.allows(work.descent.unspent, left)) {
                return Answer.BLOCKED;
            }
            work.descent.unspent = left;
        }
        work.trial.now.z += lift;
        return Answer.MOVED;
    }
}
