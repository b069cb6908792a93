package ac.motion.collision.internal.sweep;

import ac.motion.api.body.PhysicsState;
import ac.motion.api.collision.Footing;
import ac.motion.api.space.CellId;
import ac.motion.collision.internal.crowd.BodySearch;
import ac.motion.collision.internal.crowd.Crowd;
import ac.motion.collision.internal.land.Cell;

/** Tests the trial against every cell that it is in, again and again, until it stands or is refused. */
final class Resolver {
    private final Workspace work;
    private final Slider slider;
    private final Prober prober;
    private final Edges edges;
    private final CellContents contents;

    Resolver(Workspace work, Crowd crowd, BodySearch search) {
        this.work = work;
        slider = new Slider(work);
        prober = new Prober(work, this, slider);
        edges = new Edges(work, prober, slider);
        contents = new CellContents(work, prober, slider, crowd, search);
    }

    Prober prober() {
        return prober;
    }

    CellContents contents() {
        return contents;
    }

    /** Resolves the trial in a mode, and goes back to the present one. Retail: {@code transitional_insert}. */
    Answer resolveIn(Mode mode, int attempts) {
        Mode outer = work.mode;
        work.mode = mode;
        Answer answer = work.trial.now.inCell ? resolve(attempts) : Answer.CLEAR;
        work.mode = outer;
        return answer;
    }

    /** Tests the trial's cell up to so many times, then each other cell once, and gives the trial its new home. */
    Answer pass(int tries) {
        Stance now = work.trial.now;
        Cell own = now.inCell ? work.landscape.cell(now.cell) : null;
        if (own == null) {
            return Answer.BLOCKED;
        }
        if (work.mode == Mode.MOVE) {
            watchForClearSpot();
        }
        Answer answer = Answer.MOVED;
        for (int i = 0; i < tries && answer != Answer.CLEAR && answer != Answer.BLOCKED; i++) {
            if (work.clearSpot.isAt(now)) {
                return Answer.CLEAR;
            }
            answer = contents.test(own);
        }
        if (answer != Answer.CLEAR) {
            return answer;
        }
        int tested = now.cell;
        int home = work.findCells();
        // A step up in one of these cells builds the list anew. Like retail, this goes on at the next index regardless.
        for (int i = 0; i < work.cells.size() && answer == Answer.CLEAR; i++) {
            Cell other = work.cells.id(i) == tested ? null : work.landscape.cell(work.cells.id(i));
            answer = other == null ? Answer.CLEAR : contents.test(other);
        }
        if (answer != Answer.CLEAR) {
            return answer;
        }
        work.clearSpot.confirm(home);
        return enter(home);
    }

    private void watchForClearSpot() {
        if (work.takesShortCuts && work.contacts.wasOnWalkable && work.trial.isSteady()) {
            work.clearSpot.watch(work.trial.now);
        } else {
            work.clearSpot.forget();
        }
    }

    private Answer resolve(int attempts) {
        Pending pending = work.pending;
        Answer answer = Answer.BLOCKED;
        boolean mayMeetBelow = !work.keepsRetailFaults;
        for (int attempt = 0; attempt < attempts; attempt++) {
            answer = pass(attempts);
            if (answer != Answer.CLEAR) {
                pending.backFace = false;
                if (answer == Answer.BLOCKED) {
                    return answer;
                }
            } else if (pending.landing) {
                return endLanding(attempts);
            } else if (pending.backFace) {
                pending.backFace = false;
                answer = pending.backFaceAtHead
                        ? slider.slide(pending.backFaceNormal)
                        : prober.stepUp(pending.backFaceNormal);
            } else if (!hasLostGround() || findsGround()) {
                return Answer.CLEAR;
            } else if (mayMeetBelow && isCrowdedJustBelow()) {
                mayMeetBelow = false;
                work.contacts.ground.forget();
                work.ledge.forget();
                answer = Answer.MOVED;
            } else if (!edges.holdBack()) {
                work.backOut();
                work.ledge.forget();
                return Answer.CLEAR;
            } else {
                answer = edges.slideAlong();
                if (answer == Answer.BLOCKED) {
                    return answer;
                }
            }
        }
        return answer;
    }

    private Answer enter(int home) {
        Stance now = work.trial.now;
        now.inCell = home != CellId.NOWHERE;
        if (now.inCell) {
            now.rebase(home);
            return Answer.CLEAR;
        }
        boolean onMap = work.mode != Mode.PROBE && (CellId.isInterior(now.cell) || now.normalizeOutdoors());
        return onMap ? Answer.CLEAR : Answer.BLOCKED;
    }

    private boolean hasLostGround() {
        return work.mode == Mode.MOVE
                && work.contacts.wasInContact
                && !work.contacts.ground.exists
                && work.trial.now.inCell
                && !work.is(PhysicsState.MISSILE);
    }

    /** Steps down onto the ground, if there is any in reach. */
    private boolean findsGround() {
        return work.contacts.wasOnWalkable
                ? prober.findGround(work.figure.stepDown(), Footing.WALKABLE_Z)
                : prober.findGround(Descent.SHORT_PROBE, Descent.LANDING_Z);
    }

    /**
     * A step down a slope or a stair is taken a little above the ground, and may pass over the side of something round.
     * Retail finds no room below, and lets the walker fall. Trying the step again down there slides it round instead.
     */
    private boolean isCrowdedJustBelow() {
        return work.contacts.wasOnWalkable && prober.lackedRoom() && work.trial.dropSinceSaved() < work.figure.radius();
    }

    /** An airborne mover does not slide within a step: it stands on what it hit, or it loses the step and bounces. */
    private Answer endLanding(int attempts) {
        Contacts contacts = work.contacts;
        work.pending.landing = false;
        boolean stands = contacts.ground.exists && prober.isSupported(Descent.LANDING_Z) && prober.fits(attempts);
        work.ledge.forget();
        if (stands) {
            return Answer.CLEAR;
        }
        work.backOut();
        if (!contacts.remembered.exists) {
            return work.block(work.pending.landingNormal);
        }
        contacts.remembered.forget();
        work.result.stop();
        return Answer.BLOCKED;
    }
}
