package ac.motion.collision.internal.sweep;

import static ac.motion.collision.internal.geometry.Tolerance.EPSILON;

import ac.motion.api.body.PhysicsState;
import ac.motion.api.collision.Footing;
import ac.motion.api.collision.Mover;
import ac.motion.api.collision.Support;
import ac.motion.api.collision.SweepResult;
import ac.motion.api.space.CellId;
import ac.motion.api.space.FrameView;
import ac.motion.api.space.PositionView;
import ac.motion.collision.internal.geometry.Shift;
import ac.motion.collision.internal.geometry.Vec;

/** Carries a mover along a path in steps no longer than its foot's radius. Retail: {@code find_transitional_position}. */
final class Stepper {
    /** A sweep ends after this many steps, short of where it was going. */
    static final int MAX_STEPS = 10_000;

    private static final int ATTEMPTS = 3;
    private static final int WEDGED = 3;

    private final Workspace work;
    private final TrialPosition trial;
    private final Contacts contacts;
    private final Resolver resolver;
    private final Vec stride = new Vec();
    private final Vec step = new Vec();
    private final Vec scratch = new Vec();

    Stepper(Workspace work, Resolver resolver) {
        this.work = work;
        trial = work.trial;
        contacts = work.contacts;
        this.resolver = resolver;
    }

    void sweep(Mover mover, PositionView from, FrameView to, Footing footing, Support support, SweepResult result) {
        work.beginSweep(mover, from, to, result);
        stride.set(to.x(), to.y(), to.z()).subtract(trial.now);
        double length = Math.sqrt(stride.lengthSquared());
        if (!Double.isFinite(length)) {
            return;
        }
        if (work.landscape.cell(from.cell()) == null) {
            trial.now.addScaled(stride, 1);
            trial.now.inCell = false;
            turnAtOnce();
        } else {
            contacts.read(footing, support);
            if (length == 0) {
                turnAtOnce();
                work.findCells();
            } else if (!takeSteps(Math.ceil(length / work.figure.radius()))) {
                return;
            }
            dropIfOnNothing();
        }
        finish(result);
    }

    /**
     * A wedged body is given a floor that is not there, and one that stands on another may be left behind by it. Each
     * of its steps then meets an edge, or the creature under it. In retail that keeps it up in the air for good.
     */
    private void dropIfOnNothing() {
        if (contacts.mayBeOnNothing && !work.keepsRetailFaults && trial.accepted.inCell) {
            boolean stands = resolver.prober().feelsGround();
            contacts.ground.copy(contacts.remembered);
            contacts.ground.exists &= stands;
            contacts.sliding &= stands;
            work.findCells();
        }
    }

    private void turnAtOnce() {
        trial.now.turned = 1;
        trial.accept();
    }

    /** Returns false if not even the first step leads anywhere. A refused step is lost, and the next is tried. */
    private boolean takeSteps(double count) {
        stride.set(stride.x / count, stride.y / count, stride.z / count);
        for (int number = 1; number <= Math.min(count, MAX_STEPS); number++) {
            steer();
            if (step.lengthSquared() < EPSILON * EPSILON) {
                return number > 1;
            }
            trial.now.turned = Math.max(trial.now.turned, number / count);
            contacts.ground.forget();
            contacts.sliding = false;
            trial.now.add(step.x, step.y, step.z);
            close(resolver.resolveIn(Mode.MOVE, ATTEMPTS) == Answer.CLEAR);
            if (contacts.stalls != 0 || (contacts.collided && work.stopsAtImpact())) {
                break;
            }
        }
        return true;
    }

    /** Bends the stride along the ground and along what the mover is sliding on. Retail: {@code adjust_offset}. */
    private void steer() {
        Ground ground = contacts.ground;
        Vec wall = contacts.slidingNormal;
        step.set(stride);
        contacts.sliding &= step.dot(wall) < 0;
        if (!ground.exists) {
            if (contacts.sliding) {
                step.addScaled(wall, -step.dot(wall));
            }
            return;
        }
        if (contacts.sliding) {
            ground.bendAlong(scratch.set(wall), step);
        } else {
            ground.bend(step);
        }
        Stance now = trial.now;
        Vec foot = trial.foot(scratch).add(Shift.x(now.cell, ground.cell), Shift.y(now.cell, ground.cell), 0);
        now.z += ground.clearance(foot.x, foot.y, foot.z, work.figure.radius());
    }

    /** Accepts or refuses the step. Retail: {@code validate_transition}. */
    private void close(boolean clear) {
        boolean progress;
        if (clear) {
            progress = trial.hasLeftAccepted();
            trial.accept();
        } else {
            progress = refuse();
        }
        if (contacts.collided) {
            contacts.sliding = true;
            contacts.slidingNormal
                    .set(contacts.collisionNormal.x, contacts.collisionNormal.y, 0)
                    .normalizeOrZero();
        }
        if (work.is(PhysicsState.GRAVITY)) {
            contacts.stalls = progress ? 0 : Math.min(contacts.stalls + 1, WEDGED);
            if (contacts.stalls == WEDGED) {
                giveFloor();
            }
        }
        contacts.closeStep();
    }

    /** Returns true if the mover still stands on walkable ground, which counts as progress. */
    private boolean refuse() {
        Ground remembered = contacts.remembered;
        boolean stands = false;
        if (remembered.exists) {
            work.result.stop();
            Vec foot = trial.acceptedFoot(scratch);
            stands = Math.abs(remembered.distance(foot.x, foot.y, foot.z)) < work.figure.radius() + EPSILON;
        }
        if (stands) {
            contacts.ground.copy(remembered);
        }
        if (!contacts.collided) {
            contacts.collide(0, 0, 1);
        }
        trial.reset();
        work.findCells();
        return stands && contacts.wasOnWalkable;
    }

    /** A body that has failed to fall three times is wedged, and stands where it is. */
    private void giveFloor() {
        contacts.ground.setPlane(0, 0, 1, work.figure.radius() - trial.foot(scratch).z, trial.now.cell, false);
        if (!contacts.wasInContact) {
            contacts.collide(0, 0, 1);
            work.noteEnvironment();
        }
    }

    private void finish(SweepResult result) {
        Stance end = trial.accepted;
        if (!end.inCell && CellId.isInterior(end.cell)) {
            int missing = work.finder.missingRoom();
            end.cell = missing == CellId.NOWHERE ? end.cell : missing;
        } else if (!end.inCell && !end.normalizeOutdoors()) {
            return;
        }
        trial.writeAccepted(result.pose());
        contacts.write(result);
        result.setStatus(end.inCell ? SweepResult.Status.DONE : SweepResult.Status.NO_GEOMETRY);
    }
}
