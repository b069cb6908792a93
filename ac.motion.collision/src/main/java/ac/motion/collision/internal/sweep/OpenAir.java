package ac.motion.collision.internal.sweep;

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
import ac.motion.collision.internal.land.Outdoors;

/**
 * The short way through a flight that stays in one landblock, above the terrain, with nothing in reach. It adds up the
 * steps as the {@link Stepper} would, and so gives the same bits. At the first doubt it declines.
 */
final class OpenAir {
    /** Keeps clear of the cases in which rounding picks the branch, in metres. */
    private static final double CAUTION = 0.001;

    private final Landscape landscape;
    private final Figure figure;
    private final CellList cells;
    private final Emptiness emptiness;
    private final Vec start = new Vec();
    private final Vec path = new Vec();

    OpenAir(Workspace work, Emptiness emptiness) {
        landscape = work.landscape;
        figure = work.figure;
        cells = work.cells;
        this.emptiness = emptiness;
    }

    /** Makes the sweep of a mover that is not in contact, or returns false and leaves the result alone. */
    boolean sweep(Mover mover, PositionView from, FrameView to, Footing footing, SweepResult result) {
        int id = from.cell();
        if (CellId.isInterior(id) || footing.isSliding() || footing.stalls() != 0) {
            return false;
        }
        figure.set(mover.shape(), mover.scale());
        start.set(from.x(), from.y(), from.z());
        double length =
                Math.sqrt(path.set(to.x(), to.y(), to.z()).subtract(start).lengthSquared());
        double reach = (figure.isSteady(from, to) ? figure.widestRadius() : figure.fullReach()) + CAUTION;
        if (!(length > CAUTION && length / 2 + reach < LandCell.SIDE / 2) || !isOpen(mover, id, length / 2 + reach)) {
            return false;
        }
        double count = Math.ceil(length / figure.radius());
        path.set(path.x / count, path.y / count, path.z / count);
        Vec end = start;
        for (int step = 0; step < count; step++) {
            end.add(path.x, path.y, path.z);
        }
        LandCell home = landscape.land(Outdoors.cellAt(id, end.x, end.y));
        if (home == null || !home.contains(end.x, end.y, reach)) {
            return false;
        }
        cells.setOnly(home.id());
        result.clear();
        result.setStatus(SweepResult.Status.DONE);
        result.pose()
                .setCell(home.id())
                .setOrigin((float) end.x, (float) end.y, (float) end.z)
                .setRotation(to);
        return true;
    }

    /** Whether there is only air within a level distance of the middle of the path. */
    private boolean isOpen(Mover mover, int id, double radius) {
        double x = start.x + path.x / 2;
        double y = start.y + path.y / 2;
        cells.setOnly(id);
        boolean open = cells.addLandAround(id, x, y, radius);
        for (int i = 0; open && i < cells.size(); i++) {
            LandCell cell = Shift.isZero(id, cells.id(i)) ? landscape.land(cells.id(i)) : null;
            open = cell != null
                    && !cell.isDeepSea()
                    && isAbove(cell.southern())
                    && isAbove(cell.northern())
                    && emptiness.isAround(mover, cell, x + Shift.x(id, 0), y + Shift.y(id, 0), radius);
        }
        return open;
    }

    private boolean isAbove(Facet facet) {
        double rise = facet.x() * path.x + facet.y() * path.y + facet.z() * path.z;
        return facet.distance(start.x, start.y, start.z) + Math.min(0, rise) > figure.fullReach() + CAUTION;
    }
}
