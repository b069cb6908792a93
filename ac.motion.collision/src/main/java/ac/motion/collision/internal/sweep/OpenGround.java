package ac.motion.collision.internal.sweep;

import static ac.motion.collision.internal.geometry.Tolerance.EPSILON;

import ac.motion.api.body.PhysicsState;
import ac.motion.api.collision.Footing;
import ac.motion.api.collision.Mover;
import ac.motion.api.collision.SweepResult;
import ac.motion.api.space.CellId;
import ac.motion.api.space.FrameView;
import ac.motion.api.space.PositionView;
import ac.motion.collision.internal.geometry.Shift;
import ac.motion.collision.internal.geometry.Vec;
import ac.motion.collision.internal.land.CellList;
import ac.motion.collision.internal.land.Facet;
import ac.motion.collision.internal.land.LandCell;
import ac.motion.collision.internal.land.Landscape;

/**
 * The short way through the commonest sweep: one step by an upright walker, within one land cell, onto walkable terrain,
 * with nothing in reach. It does the same arithmetic in the same order as the {@link Stepper} would, and so gives the
 * same bits. At the first doubt it declines.
 */
final class OpenGround {
    /** Keeps clear of the cases in which rounding, or the snap to a landblock's edge, picks the branch. */
    private static final double CAUTION = 0.001;

    private final Landscape landscape;
    private final Emptiness emptiness;
    private final Figure figure;
    private final CellList cells;
    private final Ground ground = new Ground();
    private final Vec step = new Vec();

    OpenGround(Workspace work, Emptiness emptiness) {
        landscape = work.landscape;
        figure = work.figure;
        cells = work.cells;
        this.emptiness = emptiness;
    }

    /** Makes the sweep of a mover that stands on walkable ground, or returns false and leaves the result alone. */
    boolean sweep(Mover mover, PositionView from, FrameView to, Footing footing, SweepResult result) {
        int id = from.cell();
        if (CellId.isInterior(id) || !isPlain(footing, id) || (mover.physicsState() & PhysicsState.MISSILE) != 0) {
            return false;
        }
        figure.set(mover.shape(), mover.scale());
        double radius = figure.radius();
        step.set((double) to.x() - from.x(), (double) to.y() - from.y(), (double) to.z() - from.z());
        if (!figure.isSteady(from, to) || !(step.lengthSquared() < radius * radius * (1 - CAUTION))) {
            return false;
        }
        ground.read(footing);
        ground.bend(step);
        double x = from.x() + step.x;
        double y = from.y() + step.y;
        double z = from.z() + ground.clearance(from.x(), from.y(), from.z() + figure.foot.z, radius) + step.z;
        LandCell cell = landscape.land(id);
        if (cell == null || Math.abs(step.x) + Math.abs(step.y) < CAUTION || !isOpen(cell, x, y, mover)) {
            return false;
        }
        Facet facet = cell.facetAt(x, y);
        z = settle(facet, cell.waterDepthAt(x, y), x, y, z);
        if (facet.z() < Footing.WALKABLE_Z || cell.isDeepSea() || Double.isNaN(z)) {
            return false;
        }
        result.clear();
        result.setStatus(SweepResult.Status.DONE);
        result.pose().setCell(id).setOrigin((float) x, (float) y, (float) z).setRotation(to);
        result.footing().setPlane(facet.x(), facet.y(), facet.z(), facet.d(), id, cell.isWater());
        return true;
    }

    private static boolean isPlain(Footing footing, int cell) {
        return footing.hasPlane()
                && !footing.isSliding()
                && footing.stalls() == 0
                && Shift.isZero(footing.cell(), cell);
    }

    /** The origin's height once the foot is on the facet, or NaN if one probe does not put it there. */
    private double settle(Facet facet, double depth, double x, double y, double z) {
        double gap = TerrainCollider.gap(facet, depth, x, y, z + figure.foot.z, figure.radius());
        if (gap <= EPSILON) {
            return gap < -EPSILON ? z + -gap / facet.z() : z;
        }
        double length = figure.probeLength(figure.stepDown());
        double lowered = z - length;
        gap = TerrainCollider.gap(facet, depth, x, y, lowered + figure.foot.z, figure.radius());
        // The lift is less than the probe's length, which the budget always allows.
        return gap < -EPSILON ? lowered + -gap / facet.z() : Double.NaN;
    }

    /** Lists the cells, and returns whether the point stays in its own and nothing in any of them is near. */
    private boolean isOpen(LandCell own, double x, double y, Mover mover) {
        double worldX = x + Shift.x(own.id(), 0);
        double worldY = y + Shift.y(own.id(), 0);
        cells.clear();
        cells.add(own.id());
        if (!own.contains(x, y, figure.widestRadius() + CAUTION)) {
            if (!own.contains(x, y, CAUTION)) {
                return false;
            }
            cells.addLandAround(own.id(), x, y, figure.foot.radius);
            if (figure.head.radius > figure.foot.radius) {
                cells.addLandAround(own.id(), x, y, figure.head.radius);
            }
        }
        for (int i = 0; i < cells.size(); i++) {
            LandCell cell = i == 0 ? own : landscape.land(cells.id(i));
            if (cell != null && !emptiness.isAround(mover, cell, worldX, worldY, figure.widestRadius())) {
                return false;
            }
        }
        return true;
    }
}
