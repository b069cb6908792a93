package ac.motion.collision.internal.sweep;

import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Trait;
import ac.motion.api.collision.Mover;
import ac.motion.api.collision.SweepResult;
import ac.motion.api.space.Angles;
import ac.motion.api.space.CellId;
import ac.motion.api.space.PositionView;
import ac.motion.collision.internal.geometry.Vec;
import ac.motion.collision.internal.land.Locator;
import ac.motion.collision.internal.land.Room;

/** Finds room for a body that appears or teleports, and settles it on the ground. Retail: {@code SetPosition}. */
final class Placer {
    private static final int ATTEMPTS = 3;
    private static final double MAX_DRIFT = 0.05;
    private static final double SEARCH_RADIUS = 4;
    private static final double LEAST_SPACING = 0.48;

    // A body smaller than this is tried at finer spacing, over a smaller area.
    private static final double SMALL = 0.125;
    private static final double SMALL_SEARCH_RADIUS = 2;

    /** Keeps the search for the tiniest body to some 20,000 positions. */
    private static final double LEAST_SMALL_SPACING = 0.025;

    private final Workspace work;
    private final TrialPosition trial;
    private final Resolver resolver;
    private final Locator locator;
    private final Partitions partitions;
    private final Vec path = new Vec();
    private final Stance wanted = new Stance();
    private final Vec scratch = new Vec();

    Placer(Workspace work, Resolver resolver, Partitions partitions) {
        this.partitions = partitions;
        this.work = work;
        trial = work.trial;
        this.resolver = resolver;
        locator = new Locator(work.landscape);
    }

    void place(Mover mover, PositionView at, boolean slide, SweepResult result) {
        work.beginAtRest(mover, at, result);
        boolean found = findCell();
        trial.accept();
        wanted.copy(trial.now);
        if (found && !mover.has(Trait.PLACED_AS_IS) && !fit(slide)) {
            work.contacts.ground.forget();
            work.contacts.write(result);
            return;
        }
        trial.writeAccepted(result.pose());
        work.contacts.write(result);
        result.setStatus(found ? SweepResult.Status.DONE : SweepResult.Status.NO_GEOMETRY);
    }

    /** Gives the trial the cell that it is in, or returns false if that has no geometry. Retail: {@code AdjustPosition}. */
    private boolean findCell() {
        Stance now = trial.now;
        if (CellId.isInterior(now.cell)) {
            Room named = work.landscape.room(now.cell);
            if (named == null) {
                return false;
            }
            int room = locator.roomNear(named, trial.foot(scratch));
            if (room != CellId.NOWHERE) {
                now.rebase(room);
                return true;
            }
            if (!named.layout().seenOutside()) {
                return false;
            }
        }
        return CellId.isValid(now.cell) && now.normalizeOutdoors() && work.landscape.land(now.cell) != null;
    }

    private boolean fit(boolean slide) {
        if (!unstick() || !(acceptIf(hasRoom()) || (slide && searchRings()))) {
            return false;
        }
        if (!work.is(PhysicsState.MISSILE)) {
            if (!resolver.prober().findGround(work.figure.stepDown(), Descent.LANDING_Z) || !trial.now.inCell) {
                work.backOut();
            }
            trial.accept();
        }
        // As in retail, only drift toward +x and +y is limited.
        Stance end = trial.accepted;
        if (!work.keepsRetailFaults && !CellId.isInterior(end.cell) && !CellId.isInterior(wanted.cell)) {
            wanted.rebase(end.cell); // A point on the border of two outdoor cells may end in either.
        }
        return slide || (end.cell == wanted.cell && end.x - wanted.x < MAX_DRIFT && end.y - wanted.y < MAX_DRIFT);
    }

    private boolean unstick() {
        work.mode = Mode.UNSTICK;
        Answer answer = resolver.pass(ATTEMPTS);
        if (answer == Answer.MOVED || answer == Answer.SLID) {
            answer = resolver.pass(ATTEMPTS);
        }
        return acceptIf(answer == Answer.CLEAR);
    }

    private boolean hasRoom() {
        work.contacts.ground.forget();
        return resolver.prober().fits(ATTEMPTS) && trial.now.inCell;
    }

    private boolean acceptIf(boolean clear) {
        if (clear && trial.now.inCell) {
            trial.accept();
            return true;
        }
        return false;
    }

    /** Tries wider and wider rings, each from the north and clockwise. */
    private boolean searchRings() {
        double radius = work.figure.radius();
        double range = radius < SMALL ? SMALL_SEARCH_RADIUS : SEARCH_RADIUS;
        double spacing = Math.max(radius, radius < SMALL ? LEAST_SMALL_SPACING : LEAST_SPACING);
        int rings = range <= spacing ? 0 : (int) Math.ceil(range / spacing);
        for (int ring = 1; ring <= rings; ring++) {
            double distance = ring * range / rings;
            int positions = 2 * (int) Math.ceil(Math.PI * distance / spacing);
            for (int position = 0; position < positions; position++) {
                double angle = 2 * Math.PI * position / positions;
                trial.reset();
                work.clearFindings();
                trial.now.add(distance * Angles.sin(angle), distance * Angles.cos(angle), 0);
                if (acceptIf(hasRoom() && (work.keepsRetailFaults || !isBeyondPartition()))) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean isBeyondPartition() {
        return partitions.lieOn(
                trial.accepted.cell,
                trial.acceptedFoot(scratch),
                trial.travel(path),
                work.mover(),
                work.exemptions.filter);
    }
}
