package ac.motion.interp;

import ac.motion.api.profile.Profile;
import ac.motion.api.space.Frame;
import ac.motion.api.space.PositionView;
import ac.motion.api.spi.AdjustContext;
import ac.motion.api.state.StateHash;
import org.joml.Vector3f;

/** Steers one body after its {@link CarriedTarget}, and blips it when it cannot get there. */
final class Pursuit {
    /**
     * The share of the target's lead that the body is given at once, and not eased into. All of it would make the body
     * overshoot each change of pace that came early, since the lead is only right to first order.
     */
    private static final float LEAD_SHARE = 0.5f;

    /** A gap smaller than this, in metres, is not worth closing. */
    private static final float NEGLIGIBLE = 0.001f;

    /** The most that walkable ground rises in a metre. */
    private static final float STEEPEST_RISE = 1.13f;

    /** A position more than this many metres above or below any slope from the body is on another floor. */
    private static final float FLOOR_TOLERANCE = 0.6f;

    /** Once a stuck body has been pulled this many metres, the last position no longer says where it belongs. */
    private static final float STALE_PULL = 0.5f;

    final Mailbox mailbox = new Mailbox();

    private final CarriedTarget target;
    private final Easing easing;
    private final Headway headway = new Headway();
    private final Stride stride = new Stride();

    /** The latest position that the target has taken. */
    private final Mailbox.Report report = new Mailbox.Report();

    /** Whether the body may yet be put at the report. Once is enough: a second blip would be nudged aside too. */
    private boolean mayBlip;

    private boolean mustBlip;
    private boolean wasInContact = true;
    private boolean stuck;
    private float pulled;

    // These last for one substep only.
    private boolean resting;
    private final Delta correction = new Delta();
    private final Delta step = new Delta();
    private final Delta lead = new Delta();
    private final Vector3f vector = new Vector3f();

    Pursuit(Profile profile) {
        target = new CarriedTarget(profile.learnsCoasting());
        easing = new Easing(profile.smoothingTime());
    }

    boolean isCorrecting() {
        Delta gap = target.gap;
        return !stuck
                && (mailbox.report() != null
                        || gap.levelLength() >= CatchUp.ARRIVAL_DISTANCE
                        || Math.abs(gap.up) > NEGLIGIBLE);
    }

    void movementChanged(AdjustContext body) {
        mailbox.addMovement(body.lag());
        if (Pace.goesForward(body)) {
            target.expectStop();
        }
    }

    void adjust(AdjustContext body, Frame offset, float dt) {
        resting = mailbox.isEmpty() && !mustBlip && target.isAtRest() && isIdentity(offset) && body.inContact();
        if (resting) {
            return;
        }
        boolean reported = takeNews(body, dt);
        stride.adapt(body, offset, dt, vector);
        target.carry(body, offset, dt, lead);
        if (target.retractCoast(body.position(), report.position, dt)) {
            easing.retarget();
        }
        stuck = body.isStuck();
        dropWhatIsNotOurs(body);
        if (reported && !report.keepHeading && (isTilted(report.position) || isTilted(body.position()))) {
            takeWholeRotation(body, offset);
        }
        if (target.gap.length() < NEGLIGIBLE && Math.abs(target.gap.turn) < Frame.EPSILON) {
            target.gap.clear();
            easing.restart();
        } else if (!mustBlip && !stuck) {
            steer(body, offset, dt);
        }
    }

    void endSubstep(AdjustContext body, float dt) {
        if (resting) {
            return;
        }
        if (body.inContact() && !wasInContact) {
            target.landed();
        }
        wasInContact = body.inContact();
        if (stuck && !target.gap.isZero()) {
            followPull(body, dt);
        }
        headway.settleUp(body, dt, target.gap, vector);
        if (mustBlip) {
            blip(body);
        } else if (headway.isStalled()) {
            // A moving body will get another position, whereas a standing one may be left there for good.
            float nearEnough = target.pace().travels() ? CatchUp.NEAR_ENOUGH : CatchUp.ARRIVAL_DISTANCE;
            if (mayBlip && target.gap.length() >= nearEnough) {
                blip(body);
            } else {
                target.restart();
            }
            easing.restart();
            headway.restart();
        }
    }

    void restart() {
        target.restart();
        easing.restart();
        headway.restart();
        stride.restart();
        mayBlip = false;
        mustBlip = false;
    }

    void set(Pursuit other) {
        mailbox.set(other.mailbox);
        target.set(other.target);
        easing.set(other.easing);
        headway.set(other.headway);
        stride.set(other.stride);
        report.set(other.report);
        mayBlip = other.mayBlip;
        mustBlip = other.mustBlip;
        wasInContact = other.wasInContact;
        stuck = other.stuck;
        pulled = other.pulled;
    }

    void hash(StateHash hash) {
        mailbox.hash(hash);
        target.hash(hash);
        easing.hash(hash);
        headway.hash(hash);
        stride.hash(hash);
        report.hash(hash);
        hash.add(mayBlip).add(mustBlip).add(wasInContact).add(stuck).add(pulled);
    }

    /** Tells whether there was a position. */
    private boolean takeNews(AdjustContext body, float dt) {
        Mailbox.Report next = mailbox.report();
        if (next != null) {
            stride.observe(step.setBetween(report.position, next.position).levelLength());
            report.set(next);
            mustBlip = isOutOfReach(body);
            mayBlip = true;
            pulled = 0;
            target.observe(body, report, mailbox.hasMovement());
            easing.retarget();
        } else if (mailbox.followsLonePosition() && hasJustStopped(body)) {
            // The two were sent together, and a tick has fallen between them.
            report.lag = mailbox.movementLag();
            target.observeAsStop(body, report);
            easing.retarget();
        } else if (mailbox.hasMovement()) {
            target.undatedMovement(mailbox.movementLag());
        }
        mailbox.taken(dt);
        return next != null;
    }

    private boolean hasJustStopped(AdjustContext body) {
        boolean ends = target.pace().travels() || (target.pace().moves() && body.turnSpeed() == 0);
        return ends && report.grounded && body.onWalkable() && !Pace.hasGait(body) && !body.hasOrder();
    }

    /** An order or a stick decides a body's heading, and the ground its height. */
    private void dropWhatIsNotOurs(AdjustContext body) {
        if (report.keepHeading || stuck) {
            target.gap.turn = 0;
            lead.turn = 0;
        }
        if (body.inContact()) {
            float ground = body.fallbackGroundHeight();
            target.gap.up = Float.isNaN(ground) ? 0 : ground - body.position().z();
            lead.up = 0;
        }
    }

    /** Only headings are eased. What does not stand upright takes a position's rotation at once, as in retail. */
    private void takeWholeRotation(AdjustContext body, Frame offset) {
        offset.origin(vector);
        offset.setRelative(body.position(), report.position).setOrigin(vector.x, vector.y, vector.z);
        target.gap.turn = 0;
        lead.turn = 0;
    }

    /** Makes the offset the target's own step, plus this substep's part of the gap. */
    private void steer(AdjustContext body, Frame offset, float dt) {
        Delta gap = target.gap;
        Pace pace = target.pace();
        step.set(gap).add(lead, -LEAD_SHARE);
        easing.step(step, target.travels(), CatchUp.speed(body), dt, correction).add(lead, LEAD_SHARE);
        easing.keepGoing(gap, target.rate(), dt, correction);

        PositionView here = body.position();
        pace.locomotion(here, gap.turn, step).scaleMove(dt).add(correction, 1);
        headway.expect(here, step, correction);
        here.toOwnAxes(step.east, step.north, step.up, vector);
        offset.setOrigin(vector.x, vector.y, vector.z + offset.z()).spinInOwnAxes(0, 0, -correction.turn);
        gap.add(correction, -1);
    }

    private boolean isOutOfReach(AdjustContext body) {
        Delta away = step.setBetween(body.position(), report.position);
        if (away.length() > CatchUp.blipDistance(body)) {
            return true;
        }
        return report.grounded
                && body.inContact()
                && Float.isNaN(body.fallbackGroundHeight())
                && Math.abs(away.up) > FLOOR_TOLERANCE + STEEPEST_RISE * away.levelLength();
    }

    /** Puts the body at the report if there is room. The target stays, so a body that is nudged aside goes on to it. */
    private void blip(AdjustContext body) {
        if (report.keepHeading) {
            report.position.setHeading(body.position().heading());
        }
        step.setBetween(body.position(), report.position);
        if (body.blipTo(report.position)) {
            target.gap.add(step, -1);
            target.gap.add(step.setBetween(body.position(), report.position), 1).wrapTurn();
            mayBlip = false;
            mustBlip = false;
        }
    }

    /** Leaves the target where it is while a stick pulls the body about, and gives it up if that goes far. */
    private void followPull(AdjustContext body, float dt) {
        body.measuredVelocity(vector);
        step.set(vector.x, vector.y, vector.z, 0);
        pulled += step.length() * dt;
        if (pulled > STALE_PULL) {
            target.gap.set(0, 0, target.gap.up, 0);
        } else {
            target.gap.add(step, -dt);
        }
    }

    private static boolean isIdentity(Frame offset) {
        return offset.x() == 0 && offset.y() == 0 && offset.qz() == 0;
    }

    private static boolean isTilted(PositionView position) {
        return Math.abs(position.qx()) + Math.abs(position.qy()) > Frame.EPSILON;
    }
}
