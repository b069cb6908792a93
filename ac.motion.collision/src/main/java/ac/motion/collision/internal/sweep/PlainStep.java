package ac.motion.collision.internal.sweep;

import static ac.motion.collision.internal.geometry.Tolerance.EPSILON;
import static ac.motion.collision.internal.geometry.Tolerance.HAIR;

import ac.motion.api.body.PhysicsState;
import ac.motion.api.collision.Footing;
import ac.motion.api.collision.Mover;
import ac.motion.api.collision.SweepResult;
import ac.motion.api.space.FrameView;
import ac.motion.api.space.PositionView;
import ac.motion.collision.internal.geometry.LevelFloor;
import ac.motion.collision.internal.geometry.Shift;
import ac.motion.collision.internal.geometry.Space;
import ac.motion.collision.internal.geometry.Vec;
import ac.motion.collision.internal.land.Cell;
import ac.motion.collision.internal.land.CellList;
import ac.motion.collision.internal.land.Facet;
import ac.motion.collision.internal.land.LandCell;
import ac.motion.collision.internal.land.Landscape;
import ac.motion.collision.internal.land.Room;

/**
 * The short way through the commonest sweep: one step by an upright walker, within one cell, onto walkable terrain or a
 * level floor, with nothing in reach. It does the same arithmetic in the same order as the {@link Stepper} would, and so
 * gives the same bits. At the first doubt it declines.
 */
final class PlainStep {
    /** Keeps clear of the cases in which rounding, or the snap to a landblock's edge, picks the branch. */
    private static final double CAUTION = 0.001;

    /** A body that is this much more than its radius inside a floor's edges reaches no wall or room beyond them. */
    private static final double EDGE_MARGIN = LevelFloor.SKIN + Room.MARGIN + CAUTION;

    private final Landscape landscape;
    private final Emptiness emptiness;
    private final Figure figure;
    private final CellList cells;

    /** The plane that the walker is on: before the step, and then after it. */
    private final Ground ground = new Ground();

    private final Vec end = new Vec();
    private final Vec step = new Vec();
    private final Vec scratch = new Vec();

    PlainStep(Workspace work, Emptiness emptiness) {
        landscape = work.landscape;
        figure = work.figure;
        cells = work.cells;
        this.emptiness = emptiness;
    }

    /** Makes the sweep of a mover that stands on walkable ground, or returns false and leaves the result alone. */
    boolean sweep(Mover mover, PositionView from, FrameView to, Footing footing, SweepResult result) {
        int id = from.cell();
        boolean plain = footing.hasPlane() && footing.stalls() == 0 && Shift.isZero(footing.cell(), id);
        if (!plain || (mover.physicsState() & PhysicsState.MISSILE) != 0) {
            return false;
        }
        figure.set(mover.shape(), mover.scale());
        end.set(from.x(), from.y(), from.z());
        step.set(to.x() - end.x, to.y() - end.y, to.z() - end.z);
        if (!figure.isSteady(from, to) || !steer(footing)) {
            return false;
        }
        Cell cell = landscape.cell(id);
        boolean stands = cell instanceof LandCell land
                ? endsOnTerrain(mover, land)
                : cell instanceof Room room && endsOnFloor(mover, room);
        if (stands) {
            result.clear();
            result.setStatus(SweepResult.Status.DONE);
            result.pose()
                    .setCell(id)
                    .setOrigin((float) end.x, (float) end.y, (float) end.z)
                    .setRotation(to);
            ground.write(result.footing());
        }
        return stands;
    }

    /** Moves the end by the step, or returns false if that is more than one step or next to none. */
    private boolean steer(Footing footing) {
        double radius = figure.radius();
        if (!(step.lengthSquared() < radius * radius * (1 - CAUTION))) {
            return false;
        }
        ground.read(footing);
        if (footing.isSliding() && step.dot(scratch.set(footing.slideX(), footing.slideY(), 0)) < 0) {
            ground.bendAlong(scratch, step);
        } else {
            ground.bend(step);
        }
        end.z += ground.clearance(end.x, end.y, end.z + figure.foot.z, radius);
        end.add(step.x, step.y, step.z);
        return Math.abs(step.x) + Math.abs(step.y) >= CAUTION;
    }

    private boolean endsOnTerrain(Mover mover, LandCell cell) {
        cells.setOnly(cell.id());
        boolean inside = cell.contains(end.x, end.y, figure.widestRadius() + CAUTION);
        if (!isAlone(mover, cell, cell) || !(inside || isAloneAcrossBorders(mover, cell))) {
            return false;
        }
        Facet facet = cell.facetAt(end.x, end.y);
        ground.setPlane(facet.x(), facet.y(), facet.z(), facet.d(), cell.id(), cell.isWater());
        return facet.z() >= Footing.WALKABLE_Z && !cell.isDeepSea() && settle(facet, cell.waterDepthAt(end.x, end.y));
    }

    /** Lists the other cells that the walker reaches, and tells whether it stays in its own and meets nothing in them. */
    private boolean isAloneAcrossBorders(Mover mover, LandCell own) {
        cells.addLandAround(own.id(), end.x, end.y, figure.foot.radius);
        if (figure.head.radius > figure.foot.radius) {
            cells.addLandAround(own.id(), end.x, end.y, figure.head.radius);
        }
        for (int i = 1; i < cells.size(); i++) {
            LandCell listed = landscape.land(cells.id(i));
            if (listed != null && !isAlone(mover, listed, own)) {
                return false;
            }
        }
        return own.contains(end.x, end.y, CAUTION);
    }

    /** Puts the foot on the facet, or returns false if one probe does not. */
    private boolean settle(Facet facet, double depth) {
        double gap = TerrainCollider.gap(facet, depth, end.x, end.y, end.z + figure.foot.z, figure.radius());
        if (gap > EPSILON) {
            // The lift that follows is less than the probe's length, which the budget always allows.
            end.z -= figure.probeLength(figure.stepDown());
            gap = TerrainCollider.gap(facet, depth, end.x, end.y, end.z + figure.foot.z, figure.radius());
        } else if (gap >= -EPSILON) {
            return true;
        }
        end.z += -gap / facet.z();
        return gap < -EPSILON;
    }

    private boolean endsOnFloor(Mover mover, Room room) {
        Space space = room.space();
        Vec foot = space.pointIn(room.id(), scratch.set(end.x, end.y, end.z + figure.foot.z));
        for (LevelFloor floor : room.floors()) {
            if (Math.abs(foot.z - floor.height() - figure.radius()) < HAIR
                    && floor.holds(foot.x, foot.y, figure.widestRadius() + EDGE_MARGIN)) {
                cells.setOnly(room.id());
                return fitsOver(floor) && isAlone(mover, room, room) && probe(floor, room);
            }
        }
        return false;
    }

    private boolean fitsOver(LevelFloor floor) {
        double head = figure.head.z - figure.foot.z + figure.radius();
        return head >= figure.head.radius
                && Math.max(head + figure.head.radius, 2 * figure.radius()) + EDGE_MARGIN < floor.headroom();
    }

    /** Lowers the foot and has the floor lift it again, which leaves it where it was but for rounding. */
    private boolean probe(LevelFloor floor, Room room) {
        double length = figure.probeLength(figure.stepDown());
        if (length < CAUTION || length + CAUTION > Math.min(2 * figure.radius(), floor.depth())) {
            return false;
        }
        Space space = room.space();
        end.z -= length;
        double lowered = space.pointIn(room.id(), scratch.set(end.x, end.y, end.z + figure.foot.z)).z;
        double share = (lowered - floor.height() - figure.radius()) / -length;
        end.z += lowered + length * share - lowered;
        ground.setPlane(floor.polygon().plane(), space, room.id(), scratch);
        return true;
    }

    private boolean isAlone(Mover mover, Cell listed, Cell own) {
        double x = end.x + Shift.x(own.id(), 0);
        double y = end.y + Shift.y(own.id(), 0);
        return emptiness.isAround(mover, listed, x, y, figure.widestRadius());
    }
}
