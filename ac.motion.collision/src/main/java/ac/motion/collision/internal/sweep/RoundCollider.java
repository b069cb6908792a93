package ac.motion.collision.internal.sweep;

import static ac.motion.collision.internal.geometry.Tolerance.EPSILON;
import static ac.motion.collision.internal.geometry.Tolerance.HAIR;

import ac.motion.collision.internal.geometry.Solid;
import ac.motion.collision.internal.geometry.Space;
import ac.motion.collision.internal.geometry.Vec;

/** What a mover does on meeting a sphere or a cylinder. Points are measured from the shape's centre or base. */
abstract class RoundCollider {
    /** A foot that comes down on a creature moves out by this many metres more, or it would creep off its top for seconds. */
    private static final double SLIP = 0.03;

    /** A mover that is this many metres inside a shape is not merely leaning on it. */
    private static final double TRAPPED_DEPTH = 0.01;

    final Workspace work;

    /** The shape's centre or base, in the trial's landblock. */
    final Vec anchor = new Vec();

    final Space scratch = new Space();
    final Vec foot = new Vec();
    final Vec normal = new Vec();

    /** The shape's radius plus the foot's, which retail uses for the head too. */
    double reach;

    private final Prober prober;
    private final Slider slider;
    private final Vec head = new Vec();
    private final Vec before = new Vec();

    RoundCollider(Workspace work, Prober prober, Slider slider) {
        this.work = work;
        this.prober = prober;
        this.slider = slider;
    }

    /** Whether a sphere of the mover cuts into the shape by at least some depth. */
    abstract boolean overlaps(Vec centre, double radius, double depth);

    /** Sets the normal for a sphere that moved between two points, or returns false if there is none. */
    abstract boolean findNormal(Vec from, Vec to);

    /** How far the foot is below the height at which it would stand on top. */
    abstract double rise();

    /** Sets what retail hands to a step up, which is not quite the normal, or returns false if there is none. */
    abstract boolean findRiser(Vec from, Solid solid);

    /** Lifts a probing foot onto the shape. */
    abstract Answer lift();

    /** Backs a landing foot up along its travel until it rests on the shape. */
    abstract Answer backUp();

    /** Tests the trial against the shape whose anchor, in its object's axes and scaled, and reach have been set. */
    final Answer meet(Solid solid, Mode mode, boolean canBeStoodOn) {
        TrialPosition trial = work.trial;
        solid.pointOut(trial.now.cell, anchor, scratch);
        trial.foot(foot).subtract(anchor);
        if (work.clearSpot.isWatching() && (footOverlaps(EPSILON - HAIR) || headOverlaps(EPSILON - HAIR))) {
            work.clearSpot.stopWatching();
        }
        boolean atFoot = footOverlaps(EPSILON);
        if ((!atFoot && !headOverlaps(EPSILON)) || (mode != Mode.TOUCH && isLeaving())) {
            return Answer.CLEAR;
        }
        if (mode == Mode.PROBE) {
            return canBeStoodOn ? liftIfAnyLeft() : Answer.CLEAR;
        }
        if (mode != Mode.MOVE) {
            return Answer.BLOCKED;
        }
        if (work.pending.landing) {
            return canBeStoodOn ? backUp() : Answer.CLEAR;
        }
        if (!atFoot) {
            return deflectHead();
        }
        return canBeStoodOn || work.keepsRetailFaults ? deflectFoot(solid) : deflectFootFromCreature(solid);
    }

    /** Rests the trial on a plane. Retail marks it as water, which keeps the next step from being raised. */
    final Answer restOn(Vec up, double d, double unspent) {
        work.descent.unspent = unspent;
        work.contacts.ground.setPlane(up.x, up.y, up.z, d, work.trial.now.cell, true);
        return Answer.MOVED;
    }

    private boolean footOverlaps(double depth) {
        return overlaps(foot, work.figure.foot.radius, depth);
    }

    private boolean headOverlaps(double depth) {
        return work.figure.hasHead()
                && overlaps(work.trial.head(head).subtract(anchor), work.figure.head.radius, depth);
    }

    /**
     * Whether the mover began its step inside the shape, and is getting no nearer to its axis. A creature whose own
     * spheres are lower than its cylinder can walk into another, which retail then holds fast.
     */
    private boolean isLeaving() {
        if (!work.mayLeaveShapes()) {
            return false;
        }
        work.trial.acceptedFoot(before).subtract(anchor);
        boolean outward = foot.x * foot.x + foot.y * foot.y >= before.x * before.x + before.y * before.y;
        return outward
                && (overlaps(before, work.figure.foot.radius, TRAPPED_DEPTH)
                        || (work.figure.hasHead()
                                && overlaps(
                                        work.trial.acceptedHead(before).subtract(anchor),
                                        work.figure.head.radius,
                                        TRAPPED_DEPTH)));
    }

    private boolean isFalling() {
        return !work.contacts.wasInContact && !work.stopsAtImpact();
    }

    /**
     * Moves an airborne foot out to the surface of a creature's sphere, down which it then slides. Retail refuses every
     * such step, so that the body ends up wedged on the other's head or shoulder.
     */
    private Answer slipOff() {
        if (!normal.set(foot.x, foot.y, 0).normalize()) {
            normal.set(0, 1, 0);
        }
        double out = Math.sqrt(foot.x * foot.x + foot.y * foot.y) + SLIP;
        normal.set(normal.x * out, normal.y * out, foot.z).normalize();
        work.trial.now.addScaled(normal, reach).subtract(foot);
        work.contacts.collide(normal);
        return Answer.MOVED;
    }

    private Answer liftIfAnyLeft() {
        return Math.abs(work.descent.length * work.descent.unspent) < EPSILON ? Answer.BLOCKED : lift();
    }

    private Answer deflectFoot(Solid solid) {
        work.trial.acceptedFoot(before).subtract(anchor);
        boolean walking = work.contacts.wasInContact;
        if (walking && rise() <= work.figure.stepUp()) {
            return findRiser(before, solid) ? prober.stepUp(normal) : Answer.BLOCKED;
        }
        if (!findNormal(before, foot)) {
            return Answer.BLOCKED;
        }
        if (walking) {
            return slider.slide(normal);
        }
        return work.stopsAtImpact() ? work.block(normal) : work.beginLanding(normal);
    }

    private Answer deflectFootFromCreature(Solid creature) {
        if (isFalling()) {
            return slipOff();
        }
        boolean isOnTop = foot.z > reach / 4;
        work.contacts.mayBeOnNothing |= isOnTop && work.contacts.wasInContact;
        return deflectFoot(creature);
    }

    private Answer deflectHead() {
        boolean walking = work.contacts.wasInContact;
        if (!walking && work.stopsAtImpact()) {
            return Answer.CLEAR;
        }
        if (!findNormal(work.trial.acceptedHead(before).subtract(anchor), head)) {
            return Answer.BLOCKED;
        }
        return walking ? slider.slideHead(normal) : work.block(normal);
    }
}
