package ac.motion.interp;

import ac.motion.api.body.BodyView;
import ac.motion.api.space.Frame;
import ac.motion.api.space.PositionView;
import ac.motion.api.spi.AdjustContext;
import ac.motion.api.state.StateHash;
import org.joml.Vector3f;

/**
 * The best guess at where a remote entity was, one usual link delay ago.
 *
 * <p>It is kept as a gap from the body. So it goes wherever the body's own locomotion, jumps and sweeps take the body,
 * up slopes and not through walls, and only what differs needs working out: its heading, and its timing.
 */
final class CarriedTarget {
    /**
     * In judging how late a position is, a radian of heading counts as so many metres of travel: the ratio of how
     * exactly each is known.
     */
    private static final float METRES_PER_RADIAN = 5;

    /** From the body to the target. */
    final Delta gap = new Delta();

    private final LatenessFilter filter = new LatenessFilter();
    private final StoppingLink stoppingLink;
    private final Skid skid = new Skid();
    private Pace pace = new Pace();
    private Pace previousPace = new Pace();

    /** How many seconds late the present movement arrived, and so by how much the target's changes of pace lead. */
    private float movementLateness;

    private float sinceReport;
    private final Delta rate = new Delta();
    private final Delta scratch = new Delta();
    private final Vector3f vector = new Vector3f();

    CarriedTarget(boolean learnsCoasting) {
        stoppingLink = new StoppingLink(learnsCoasting);
    }

    /**
     * Moves the target to a position, and on from there by as long as that position was probably late.
     *
     * @param datesMovement whether a new movement came with it
     */
    void observe(BodyView body, Mailbox.Report report, boolean datesMovement) {
        float lag = report.lag;
        boolean useHeading = !report.keepHeading;
        Delta surprise = scratch.setBetween(body.position(), report.position);
        if (!useHeading) {
            surprise.turn = 0;
            gap.turn = 0;
        }
        surprise.add(gap, -1).wrapTurn();
        stoppingLink.observe(surprise);
        skid.observe(report.grounded);

        float lateness = -lag;
        if (pace.moves()) {
            pace.rate(body.position(), gap.turn, rate);
            lateness += lateness(surprise, useHeading, lag);
        } else {
            filter.restart();
        }
        gap.add(surprise, 1).wrapTurn();
        float turnedMeanwhile = useHeading ? pace.turnRate() * lateness : 0;
        gap.add(pace.rate(body.position(), gap.turn + turnedMeanwhile / 2, rate), lateness);
        sinceReport = 0;
        if (datesMovement) {
            movementLateness = lateness;
            filter.datedChange();
        } else if (stoppingLink.holds(body)) {
            // The animation stops carrying the target here, which takes back what was allowed for its lateness.
            movementLateness = lateness;
        }
    }

    /** Takes a position again, as that of a stop which has come one substep after it. */
    void observeAsStop(BodyView body, Mailbox.Report report) {
        observe(body, report, true);
        stoppingLink.doubtPosition();
    }

    /** Hears of a walk or run, which may be over before any substep sees it. */
    void expectStop() {
        stoppingLink.expectStop();
    }

    /** Hears of a new movement that came with no position. */
    void undatedMovement(float lag) {
        movementLateness = -lag;
        filter.undatedChange();
    }

    /**
     * Carries the target through a substep in which the body's locomotion is this offset.
     *
     * @param lead is given what the target gained on the body because its movement began at another time
     */
    void carry(AdjustContext body, Frame offset, float dt, Delta lead) {
        stoppingLink.restrain(body, offset, dt, vector);
        skid.restrain(body, stoppingLink.mayCoast(body), vector);
        Pace spare = previousPace;
        previousPace = pace;
        pace = spare;
        pace.measure(body, offset, dt);
        sinceReport += dt;

        // A movement that came late began earlier than the body's, so each change of pace has had that long to act.
        PositionView here = body.position();
        pace.rate(here, gap.turn, rate);
        lead.clear();
        if (movementLateness != 0) {
            lead.add(rate, movementLateness).add(previousPace.rate(here, gap.turn, scratch), -movementLateness);
            gap.add(lead, 1);
        }
    }

    /** The target's velocity and turn rate in the substep that it was last carried through. */
    Delta rate() {
        return rate;
    }

    /**
     * Goes back to the last position if the body has coasted past it and the sender, blocked perhaps, has not. Tells
     * whether it did.
     */
    boolean retractCoast(PositionView body, PositionView report, float dt) {
        float coast = stoppingLink.expire(dt);
        if (coast == 0 || scratch.setBetween(body, report).levelLength() > coast + CatchUp.ARRIVAL_DISTANCE) {
            return false;
        }
        gap.set(scratch.east, scratch.north, gap.up, gap.turn);
        return true;
    }

    /** Whether it stands still, with the body on it. */
    boolean isAtRest() {
        return gap.isZero() && !pace.moves() && stoppingLink.isOver();
    }

    /** Whether it is going anywhere. The end of a fall or a hop, onto a position where it has stopped, is not. */
    boolean travels() {
        return skid.isPinned() ? pace.travelsLevel() : pace.travels();
    }

    Pace pace() {
        return pace;
    }

    /** Hears that the body has landed. It did so on time, because its height was corrected in flight. */
    void landed() {
        movementLateness = 0;
    }

    /** Puts the target on the body, and keeps what is known of the link and the sender. */
    void restart() {
        gap.clear();
        filter.restart();
        stoppingLink.restart();
        movementLateness = 0;
        sinceReport = 0;
    }

    void set(CarriedTarget other) {
        gap.set(other.gap);
        filter.set(other.filter);
        stoppingLink.set(other.stoppingLink);
        skid.set(other.skid);
        pace.set(other.pace);
        movementLateness = other.movementLateness;
        sinceReport = other.sinceReport;
    }

    void hash(StateHash hash) {
        gap.hash(hash);
        filter.hash(hash);
        stoppingLink.hash(hash);
        skid.hash(hash);
        pace.hash(hash);
        hash.add(movementLateness).add(sinceReport);
    }

    /** How many seconds late a position probably is that lies this far from the moving target. */
    private float lateness(Delta surprise, boolean useHeading, float lag) {
        float weight = useHeading ? METRES_PER_RADIAN * METRES_PER_RADIAN * rate.turn : 0;
        float squaredSpeed = rate.levelDot(rate) + rate.up * rate.up + weight * rate.turn;
        if (squaredSpeed < Frame.EPSILON) {
            filter.restart();
            return 0;
        }
        // The moment at which the target was nearest to the position, and by how far it missed it then.
        float seconds = -(surprise.levelDot(rate) + surprise.up * rate.up + weight * surprise.turn) / squaredSpeed;
        float miss = rate.scaleMove(seconds).add(surprise, 1).levelLength();
        filter.missed(miss / (float) Math.sqrt(squaredSpeed));
        return filter.lateness(seconds + lag, sinceReport);
    }
}
