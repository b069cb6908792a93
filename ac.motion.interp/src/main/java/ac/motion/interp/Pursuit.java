package ac.motion.interp;

import ac.motion.api.profile.Profile;
import ac.motion.api.query.QueryFilter;
import ac.motion.api.query.WalkOutcome;
import ac.motion.api.space.Frame;
import ac.motion.api.space.PositionView;
import ac.motion.api.spi.AdjustContext;
import ac.motion.api.state.StateHash;
import org.joml.Vector3f;

/**
 * Joins the three parts that move one remote body: where its sender is ({@link SenderEstimate}), what has been learnt of
 * the sender's pace ({@link LearntPace}), and how the body gets there ({@link Approach}, or failing that
 * {@link Rescue}).
 */
final class Pursuit {
    private final SenderEstimate sender;
    private final LearntPace pace;
    private final Approach approach;
    private final Rescue rescue = new Rescue();

    // These last for one substep only.
    private boolean stuck;
    private boolean idle;
    private final Vector3f vector = new Vector3f();

    Pursuit(Profile profile, SetupPaces kin) {
        sender = new SenderEstimate(profile.learnsCoasting());
        pace = new LearntPace(kin);
        approach = new Approach(profile);
    }

    /** Takes over a body, which may have been on its way since its creation. */
    void begin(AdjustContext body) {
        body.measuredVelocity(vector);
        if (vector.x != 0 || vector.y != 0) {
            sender.coast.expect();
        }
    }

    void observe(AdjustContext body, PositionView position, boolean grounded, boolean keepHeading) {
        pace.observe(body, sender.observe(body, position, grounded, keepHeading));
        rescue.observe(body, position, grounded);
    }

    void movementChanged(AdjustContext body) {
        sender.movementChanged(body);
        pace.movementChanged();
    }

    void adjust(AdjustContext body, Frame offset, float dt) {
        if (sender.latest.isLastWord() && sender.awaitsLastWord(body) && !isBusy(body)) {
            takeLastWord(body);
        }
        pace.adapt(body, offset, dt);
        sender.carry(body, offset, dt, pace.freedom());
        stuck = body.isStuck();
        if (sender.hasNews()
                && !sender.latest.keepsHeading()
                && (isTilted(sender.latest.pose) || isTilted(body.position()))) {
            takeWholeRotation(body, offset);
        }
        if (stuck || rescue.isDue()) {
            return;
        }
        approach.steer(body, sender, dt);
        Delta step = approach.step;
        Delta correction = approach.correction;
        if (!correction.isZero()) {
            rescue.headway.expect(body.position(), step, correction);
            body.position().toOwnAxes(step.east, step.north, step.up, vector);
            offset.setOrigin(vector.x, vector.y, vector.z + offset.z()).spinInOwnAxes(0, 0, -correction.turn);
            sender.gap.add(correction, -1);
        }
    }

    void endSubstep(AdjustContext body, float dt) {
        sender.endSubstep(body, dt);
        if (rescue.endSubstep(body, sender, dt)) {
            approach.restart();
        }
        idle = approach.isResting() && sender.isSettled(body) && !rescue.isDue();
    }

    /** Whether its offsets are taking the body anywhere that its locomotion would not. */
    boolean isCorrecting() {
        boolean level = !approach.isResting() && sender.gap.levelLength() >= CatchUp.ARRIVAL_DISTANCE;
        return !stuck && (level || sender.gap.up != 0 || approach.correction.up != 0);
    }

    /** Whether the substep that has just ended left nothing to do until the server's next word. */
    boolean isIdle() {
        return idle;
    }

    /** Forgets every position, and keeps what is known of the sender and its link. */
    void restart() {
        sender.restart();
        pace.restart();
        approach.restart();
        rescue.restart();
    }

    void set(Pursuit other) {
        sender.set(other.sender);
        pace.set(other.pace);
        approach.set(other.approach);
        rescue.set(other.rescue);
    }

    void hash(StateHash hash) {
        sender.hash(hash);
        pace.hash(hash);
        approach.hash(hash);
        rescue.hash(hash);
    }

    /** Whatever has moved the estimate since, a sender that stays silent is still at its last position. */
    private void takeLastWord(AdjustContext body) {
        LatestPosition latest = sender.latest;
        if (body.onWalkable() && body.ballisticVelocity(vector).lengthSquared() > 0) {
            // The estimate would slide on with the body.
            body.stopFalling();
        } else if (latest.isBarred()
                && rescue.tryWalk(body, latest.pose, QueryFilter.SOLID_BODIES) != WalkOutcome.ARRIVED) {
            latest.markAsBarred();
        } else {
            observe(body, latest.pose, true, true);
            latest.markAsRepeated();
        }
    }

    /** Only headings are eased. What does not stand upright takes a position's rotation at once, as in retail. */
    private void takeWholeRotation(AdjustContext body, Frame offset) {
        offset.origin(vector);
        offset.setRelative(body.position(), sender.latest.pose).setOrigin(vector.x, vector.y, vector.z);
        sender.gap.turn = 0;
        sender.lead().turn = 0;
    }

    private static boolean isBusy(AdjustContext body) {
        return OwnMotion.hasGait(body) || body.isStuck() || (body.motionsPending() && body.onWalkable());
    }

    private static boolean isTilted(PositionView position) {
        return Math.abs(position.qx()) + Math.abs(position.qy()) > Frame.EPSILON;
    }
}
