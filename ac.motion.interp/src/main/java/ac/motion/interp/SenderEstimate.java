package ac.motion.interp;

import ac.motion.api.body.BodyView;
import ac.motion.api.body.Controller;
import ac.motion.api.space.Frame;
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
    /** From the body to the sender. */
    final Delta gap = new Delta();

    final LatestPosition latest = new LatestPosition();
    final Coast coast;

    private final LatenessFilter filter = new LatenessFilter();
    private final StalePosition stale = new StalePosition();
    private OwnMotion motion = new OwnMotion();
    private OwnMotion previousMotion = new OwnMotion();

    /** How many seconds late the latest position arrived. */
    private float positionLateness;

    /** The same for the present movement, and so by how much the sender's changes of pace lead the body's. */
    private float movementLateness;

    /** The square of the speed of the body's fall or slide after its last substep. */
    private float driftSquared;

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
        coast.observe(position, grounded);
        surprise.setBetween(body.position(), position);
        if (keepHeading) {
            surprise.turn = 0;
            gap.turn = 0;
        }
        surprise.add(gap, -1).wrapTurn();

        positionLateness = -body.lag();
        if (motion.moves()) {
            motion.rate(body.position(), gap.turn, scratch);
            scratch.turn = keepHeading ? 0 : scratch.turn;
            positionLateness += filter.lateness(surprise, scratch, body.lag(), latest.seconds());
        } else {
            filter.restart();
        }
        float turned = gap.turn + surprise.turn + (keepHeading ? 0 : motion.turnRate() * positionLateness / 2);
        surprise.add(motion.rate(body.position(), turned, scratch), positionLateness);
        if (stale.explains(surprise)) {
            surprise.set(0, 0, surprise.up, surprise.turn);
        }
        gap.add(surprise, 1).wrapTurn();
        latest.take(position, grounded, keepHeading);
        return surprise;
    }

    /** Hears of a new movement or velocity. */
    void movementChanged(AdjustContext body) {
        newMovement = true;
        movementLateness = -body.lag();
        if (OwnMotion.goesForward(body)) {
            coast.expect();
        }
        if (body.ballisticVelocity(vector).lengthSquared() > driftSquared) {
            latest.markAsLeft();
        }
    }

    /**
     * Goes through a substep in which the body's locomotion is this offset, and leaves in it what the sender does.
     *
     * @param freedom the share of its usual pace that the sender had room for
     */
    void carry(AdjustContext body, Frame offset, float dt, float freedom) {
        news = latest.isNew();
        if (news || newMovement) {
            coast.checkForTakeOff(body);
        }
        stops = coast.restrain(body, offset, dt, newMovement, freedom);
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
        if (stops) {
            noteStop(here);
        } else if (OwnMotion.hasGait(body)) {
            stale.forget();
        }
        dropWhatIsNotOurs(body);
        newMovement = false;
        stale.pass(dt);
        latest.pass(dt);
    }

    /** Takes what the substep did to the body. */
    void endSubstep(AdjustContext body, float dt) {
        if (body.inContact() && !wasInContact) {
            // A landing is on time, because the height was corrected in flight.
            movementLateness = 0;
        }
        wasInContact = body.inContact();
        driftSquared = body.ballisticVelocity(vector).lengthSquared();
        if (body.isStuck()) {
            // The sender is left where it is while a stick pulls the body about, and given up if that goes far.
            body.measuredVelocity(vector);
            if (latest.outlastsPull(vector.length() * dt)) {
                gap.add(scratch.set(vector.x, vector.y, vector.z, 0), gap.isZero() ? 0 : -dt);
            } else {
                gap.set(0, 0, gap.up, 0);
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
        boolean known = latest.isGrounded() && !coast.isUnderWay() && Float.isNaN(body.fallbackGroundHeight());
        float up = known ? latest.pose.z() - body.position().z() : 0;
        return scratch.set(toRest.east, toRest.north, up, 0).length();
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

    /** Whether it is on its way. The end of a fall or a hop, onto a position where it has stopped, is not. */
    boolean travels(BodyView body) {
        return OwnMotion.hasGait(body)
                || coast.isUnhurried()
                || motion.slides()
                || (!body.inContact() && !coast.isGrounded());
    }

    /** Whether it must still be at the latest position: it stood there, and cannot have coasted off unreported. */
    boolean standsAtLatest() {
        return latest.isGrounded() && coast.isGrounded() && (!coast.coasts() || latest.isOld());
    }

    /** Whether it stood at the latest position, which is to be taken again if no other comes. */
    boolean awaitsLastWord(BodyView body) {
        return body.controller() == Controller.SERVER
                && latest.isGrounded()
                && coast.isGrounded()
                && !latest.isRepeated();
    }

    /** Whether it stands still with the body at its height and heading, and nothing more is to be expected. */
    boolean isSettled(AdjustContext body) {
        boolean still = !motion.moves() && !coast.isUnderWay() && body.onWalkable() && gap.up == 0 && gap.turn == 0;
        return still && !body.hasOrder() && !body.isStuck() && !awaitsLastWord(body) && !latest.isOneSubstepOld();
    }

    /** Hears that the body has been put at the latest position, or near it, and that the sender is so far beyond. */
    void blipped(BodyView body, Delta beyond) {
        beyond.turn = 0;
        gap.setBetween(body.position(), latest.pose).add(beyond, 1);
        if (latest.isGrounded()) {
            coast.placed();
        }
    }

    /** Becomes the body's own place, since the body can get no nearer. */
    void giveUp() {
        gap.clear();
        latest.markAsBarred();
        filter.restart();
        stale.forget();
        movementLateness = 0;
    }

    /** Forgets every position, and keeps what is known of the link and the sender. */
    void restart() {
        giveUp();
        coast.placed();
        latest.forget();
    }

    void set(SenderEstimate other) {
        gap.set(other.gap);
        latest.set(other.latest);
        filter.set(other.filter);
        stale.set(other.stale);
        coast.set(other.coast);
        motion.set(other.motion);
        positionLateness = other.positionLateness;
        movementLateness = other.movementLateness;
        driftSquared = other.driftSquared;
        newMovement = other.newMovement;
        wasInContact = other.wasInContact;
    }

    void hash(StateHash hash) {
        gap.hash(hash);
        latest.hash(hash);
        filter.hash(hash);
        stale.hash(hash);
        coast.hash(hash);
        motion.hash(hash);
        hash.add(positionLateness)
                .add(movementLateness)
                .add(driftSquared)
                .add(newMovement)
                .add(wasInContact);
    }

    /** A position that comes with a movement, in either order, tells when that movement began. */
    private void dateMovement(BodyView body) {
        boolean halts = previousMotion.moves() && !motion.moves() && !OwnMotion.hasGait(body) && !body.hasOrder();
        if (news) {
            movementLateness = positionLateness;
            filter.datedChange();
        } else if (latest.isOneSubstepOld() && halts && latest.isGrounded() && body.onWalkable()) {
            // The two were sent together, and a tick has fallen between them.
            gap.setBetween(body.position(), latest.pose);
            movementLateness = 0;
            news = true;
        } else {
            filter.undatedChange();
        }
    }

    private void noteStop(PositionView here) {
        boolean reported = latest.isNew() && newMovement;
        scratch.set(gap).add(rate, -movementLateness);
        coast.stoppedAt(here.worldX() + scratch.east, here.worldY() + scratch.north, reported);
        if (reported) {
            latest.markAsStop();
        } else if (!news && coast.coasts()) {
            stale.stopped(previousMotion.rate(here, gap.turn, scratch));
        }
    }

    /** An order or a stick decides a body's heading, and the ground its height. */
    private void dropWhatIsNotOurs(AdjustContext body) {
        if (latest.keepsHeading() || body.isStuck()) {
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
}
