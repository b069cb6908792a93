package ac.motion.interp;

import ac.motion.api.body.BodyView;
import ac.motion.api.space.Frame;
import ac.motion.api.space.Pose;
import ac.motion.api.space.PositionView;
import ac.motion.api.spi.AdjustContext;
import ac.motion.api.state.StateHash;
import org.joml.Vector3f;

/**
 * Where the sender is: the best guess at where a remote entity was, one usual link delay ago.
 *
 * <p>It is kept as a gap from the body. So it goes wherever the body's own locomotion, jumps and sweeps take the body,
 * up slopes and not through walls, and only what differs needs working out: its heading, its timing and its stops.
 */
final class SenderEstimate {
    /**
     * In judging how late a position is, a radian of heading counts as so many metres of travel: the ratio of how
     * exactly each is known.
     */
    private static final float METRES_PER_RADIAN = 5;

    /** Once a stuck body has been pulled this many metres, the last position no longer says where it belongs. */
    private static final float STALE_PULL = 0.5f;

    /** A sender that has more to say of a stop says it within this many seconds. */
    private static final float PATIENCE_SECONDS = 1.5f;

    /** The count of substeps since a position goes no higher. */
    private static final int LONG_AGO = 2;

    /** From the body to the sender. */
    final Delta gap = new Delta();

    /** The latest position. */
    final Pose report = new Pose();

    private final LatenessFilter filter = new LatenessFilter();
    private final StalePosition stale = new StalePosition();
    private final Coast coast;
    private OwnMotion motion = new OwnMotion();
    private OwnMotion previousMotion = new OwnMotion();

    /** Whether an order was steering the body at the latest position, so that its heading is not to be used. */
    private boolean keepHeading;

    private boolean reportGrounded;

    /** How many substeps and seconds have passed since the latest position. */
    private int substepsSinceReport = LONG_AGO;

    private float sinceReport;
    private float reportLateness;
    private float pulled;

    /** How many seconds late the present movement arrived, and so by how much the sender's changes of pace lead. */
    private float movementLateness;

    private boolean newMovement;
    private boolean wasInContact = true;

    // These last for one substep only.
    private boolean news;
    private boolean stops;
    private final Delta rate = new Delta();
    private final Delta lead = new Delta();
    private final Delta surprise = new Delta();
    private final Delta scratch = new Delta();
    private final Vector3f vector = new Vector3f();

    SenderEstimate(boolean allowsCoasting) {
        coast = new Coast(allowsCoasting);
    }

    /**
     * Moves to a position, and on from there by as long as that position was probably late.
     *
     * @return by how much that moved the estimate
     */
    Delta observe(AdjustContext body, PositionView position, boolean grounded, boolean keepHeading) {
        report.set(position);
        reportGrounded = grounded;
        this.keepHeading = keepHeading;
        coast.observe(position, grounded);
        surprise.setBetween(body.position(), position);
        if (keepHeading) {
            surprise.turn = 0;
            gap.turn = 0;
        }
        surprise.add(gap, -1).wrapTurn();

        reportLateness = -body.lag();
        if (motion.moves()) {
            reportLateness += lateness(body, body.lag());
        } else {
            filter.restart();
        }
        float turned = gap.turn + surprise.turn + (keepHeading ? 0 : motion.turnRate() * reportLateness / 2);
        surprise.add(motion.rate(body.position(), turned, scratch), reportLateness);
        stale.sift(surprise);
        gap.add(surprise, 1).wrapTurn();
        substepsSinceReport = 0;
        sinceReport = 0;
        pulled = 0;
        return surprise;
    }

    /** Hears of a new movement or velocity. */
    void movementChanged(AdjustContext body) {
        newMovement = true;
        movementLateness = -body.lag();
        if (OwnMotion.goesForward(body)) {
            coast.expect();
        }
    }

    /**
     * Goes through a substep in which the body's locomotion is this offset, and leaves in it what the sender does.
     *
     * @param coastShare the share of its stopping animation that the sender has room for
     */
    void carry(AdjustContext body, Frame offset, float dt, float coastShare) {
        news = substepsSinceReport == 0;
        stops = coast.restrain(body, offset, dt, newMovement, coastShare);
        OwnMotion spare = previousMotion;
        previousMotion = motion;
        motion = spare;
        motion.measure(body, offset, dt);
        if (newMovement) {
            dateMovement(body);
        }

        // A movement that came late began earlier than the body's, so each change of pace has had that long to act.
        PositionView here = body.position();
        motion.rate(here, gap.turn, rate);
        lead.clear();
        if (movementLateness != 0) {
            lead.add(rate, movementLateness).add(previousMotion.rate(here, gap.turn, scratch), -movementLateness);
            gap.add(lead, 1);
        }
        followStop(body, dt);
        dropWhatIsNotOurs(body);
        newMovement = false;
        substepsSinceReport = Math.min(substepsSinceReport + 1, LONG_AGO);
        sinceReport += dt;
    }

    /** Takes what the substep did to the body. */
    void endSubstep(AdjustContext body, float dt) {
        if (body.inContact() && !wasInContact) {
            // A landing is on time, because the height was corrected in flight.
            movementLateness = 0;
        }
        wasInContact = body.inContact();
        if (body.isStuck() && !gap.isZero()) {
            // The sender is left where it is while a stick pulls the body about, and given up if that goes far.
            body.measuredVelocity(vector);
            scratch.set(vector.x, vector.y, vector.z, 0);
            pulled += scratch.length() * dt;
            if (pulled > STALE_PULL) {
                gap.set(0, 0, gap.up, 0);
            } else {
                gap.add(scratch, -dt);
            }
        }
    }

    /** The step that the sender takes by its locomotion in this substep. */
    Delta step(BodyView body, float dt, Delta dest) {
        motion.locomotion(body.position(), gap.turn, dest).scaleMove(dt).turn = 0;
        return dest;
    }

    /** From the body at the start of this substep to where a sender that has stopped will come to rest. */
    Delta toRest(BodyView body, float dt, Delta dest) {
        dest.set(gap);
        if (coast.isUnderWay()) {
            dest.add(coast.left(body.position(), gap.turn + motion.turnRate() * dt, scratch), 1);
            dest.add(step(body, dt, scratch), 1).add(rate, -movementLateness).turn = gap.turn;
        }
        return dest;
    }

    /** How far a body is from a sender that rests this way off. On real ground the position tells the height. */
    float missAtRest(AdjustContext body, Delta toRest) {
        boolean known = reportGrounded && !coast.isUnderWay() && Float.isNaN(body.fallbackGroundHeight());
        return scratch.set(
                        toRest.east,
                        toRest.north,
                        known ? report.z() - body.position().z() : 0,
                        0)
                .length();
    }

    /** The sender's velocity and turn rate in this substep. */
    Delta rate() {
        return rate;
    }

    /** What the sender gained on the body in this substep, because its movement began at another time. */
    Delta lead() {
        return lead;
    }

    /** Whether a position has been taken since the last substep. */
    boolean hasNews() {
        return news;
    }

    /** Whether a walk or run ends in this substep. */
    boolean hasJustStopped() {
        return stops;
    }

    boolean keepsHeading() {
        return keepHeading;
    }

    boolean isReportGrounded() {
        return reportGrounded;
    }

    Coast coast() {
        return coast;
    }

    /** Whether it is on its way. The end of a fall or a hop, onto a position where it has stopped, is not. */
    boolean travels(BodyView body) {
        return OwnMotion.hasGait(body)
                || coast.isUnhurried()
                || motion.slides()
                || (!body.inContact() && !coast.isGrounded());
    }

    /** Whether it must still be at the latest position: it stood there, and cannot have coasted off unreported. */
    boolean standsAtReport() {
        return reportGrounded && coast.isGrounded() && (!coast.coasts() || sinceReport > PATIENCE_SECONDS);
    }

    /** Whether it stands still with the body at its height and heading, and nothing more is to be expected. */
    boolean isSettled(AdjustContext body) {
        boolean still = !motion.moves() && !coast.isUnderWay() && body.onWalkable() && gap.up == 0 && gap.turn == 0;
        return still && !body.hasOrder() && !body.isStuck() && sinceReport > PATIENCE_SECONDS && stale.aside.isZero();
    }

    /** Hears that the body has been put at the latest position, or near it, and that the sender is so far beyond. */
    void blipped(BodyView body, Delta beyond) {
        gap.setBetween(body.position(), report).add(beyond, 1).turn = scratch.setBetween(body.position(), report).turn;
        if (reportGrounded) {
            coast.placed();
        }
    }

    /** Becomes the body's own place, since the body can get no nearer. */
    void giveUp() {
        gap.clear();
        filter.restart();
        stale.forget();
        movementLateness = 0;
    }

    /** Forgets every position, and keeps what is known of the link and the sender. */
    void restart() {
        giveUp();
        coast.placed();
        reportGrounded = false;
        substepsSinceReport = LONG_AGO;
        sinceReport = 0;
    }

    void set(SenderEstimate other) {
        gap.set(other.gap);
        report.set(other.report);
        filter.set(other.filter);
        stale.set(other.stale);
        coast.set(other.coast);
        motion.set(other.motion);
        keepHeading = other.keepHeading;
        reportGrounded = other.reportGrounded;
        substepsSinceReport = other.substepsSinceReport;
        sinceReport = other.sinceReport;
        reportLateness = other.reportLateness;
        pulled = other.pulled;
        movementLateness = other.movementLateness;
        newMovement = other.newMovement;
        wasInContact = other.wasInContact;
    }

    void hash(StateHash hash) {
        gap.hash(hash.add(report));
        filter.hash(hash);
        stale.hash(hash);
        coast.hash(hash);
        motion.hash(hash);
        hash.add(keepHeading).add(reportGrounded).add(substepsSinceReport).add(sinceReport);
        hash.add(reportLateness).add(pulled).add(movementLateness);
        hash.add(newMovement).add(wasInContact);
    }

    /** A position that comes with a movement, in either order, tells when that movement began. */
    private void dateMovement(BodyView body) {
        boolean halts = previousMotion.moves() && !motion.moves() && !OwnMotion.hasGait(body) && !body.hasOrder();
        if (news) {
            movementLateness = reportLateness;
            filter.datedChange();
        } else if (substepsSinceReport == 1 && halts && reportGrounded && body.onWalkable()) {
            // The two were sent together, and a tick has fallen between them.
            gap.setBetween(body.position(), report);
            movementLateness = 0;
            news = true;
        } else {
            filter.undatedChange();
        }
    }

    private void followStop(BodyView body, float dt) {
        if (stops) {
            PositionView here = body.position();
            scratch.set(gap).add(rate, -movementLateness);
            coast.stoppedAt(
                    here.worldX() + scratch.east,
                    here.worldY() + scratch.north,
                    substepsSinceReport == 0 && newMovement);
            if (!news && coast.coasts()) {
                stale.stopped(previousMotion.rate(here, gap.turn, scratch));
            }
        }
        stale.pass(dt);
        if (OwnMotion.hasGait(body)) {
            stale.forget();
        } else if (sinceReport > PATIENCE_SECONDS && !stale.aside.isZero()) {
            gap.add(stale.aside, 1);
            stale.forget();
            news = true;
        }
    }

    /** An order or a stick decides a body's heading, and the ground its height. */
    private void dropWhatIsNotOurs(AdjustContext body) {
        if (keepHeading || body.isStuck()) {
            gap.turn = 0;
            lead.turn = 0;
        }
        if (body.inContact()) {
            float ground = body.fallbackGroundHeight();
            gap.up = Float.isNaN(ground) ? 0 : ground - body.position().z();
            lead.up = 0;
        }
        gap.dropNegligible();
    }

    /** How many seconds late the position probably is that has surprised a moving estimate. */
    private float lateness(BodyView body, float lag) {
        Delta pace = motion.rate(body.position(), gap.turn, scratch);
        float weight = keepHeading ? 0 : METRES_PER_RADIAN * METRES_PER_RADIAN * pace.turn;
        float squaredSpeed = pace.levelDot(pace) + pace.up * pace.up + weight * pace.turn;
        if (squaredSpeed < Frame.EPSILON) {
            filter.restart();
            return 0;
        }
        // The moment at which the estimate was nearest to the position, and by how far it missed it then.
        float seconds = -(surprise.levelDot(pace) + surprise.up * pace.up + weight * surprise.turn) / squaredSpeed;
        float miss = pace.scaleMove(seconds).add(surprise, 1).levelLength();
        filter.missed(miss / (float) Math.sqrt(squaredSpeed));
        return filter.lateness(seconds + lag, sinceReport);
    }
}
