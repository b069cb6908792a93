package ac.motion.interp;

import ac.motion.api.body.Controller;
import ac.motion.api.space.Frame;
import ac.motion.api.spi.AdjustContext;
import ac.motion.api.state.StateHash;
import org.joml.Vector3f;

/**
 * What has been learnt of a sender's pace, as a share of its motion table's. The way from each position to the next,
 * a <em>leg</em>, is compared with what the table would have covered.
 *
 * <p>The <em>usual</em> pace of each gait is learnt where the table is only a stand-in, and starts from what others of
 * the same setup have shown. The <em>recent</em> pace tells that something which this world cannot see is slowing or
 * blocking the sender. That holds with any table, and lasts until the sender speeds up, or sets off anew
 * after having been merely slowed.
 */
final class LearntPace {
    /** The usual pace is the mean of about this many seconds. */
    private static final float USUAL_SECONDS = 10;

    /** The recent pace is that of the last leg, and about this many seconds before it. */
    private static final float RECENT_SECONDS = 0.5f;

    /** Once the usual pace rests on this many seconds, a slower leg is put down to a hindrance. */
    private static final float SETTLED_SECONDS = 2;

    /** No creature's pace is less than this share of the table's: such a leg was blocked. */
    private static final float LEAST_SHARE = 0.15f;

    /** Nor more than this: such a leg was a leap. */
    private static final float MOST_SHARE = 2.5f;

    /** A leg that begins less than this many seconds into an order's walk shows how it starts, not how it goes. */
    private static final float START_SECONDS = 0.3f;

    private final SetupPaces kin;
    private final GaitPaces usual = new GaitPaces();
    private final PaceSample recent = new PaceSample();

    /** The present or latest gait, and for how many seconds it has lasted. */
    private GaitPaces.Kind gait = GaitPaces.Kind.RUN;

    private float gaitSeconds;
    private float usualShare = 1;
    private float share = 1;

    /** Whether the sender has had one gait on the ground, or none, since the last position. */
    private boolean legCounts;

    private boolean legIsUsual;
    private float legSeconds;

    /** By how many of the table's seconds the last leg fell short, if it counted toward the usual pace. */
    private float owedSeconds;

    // How far the table alone would have gone in this leg, and how far the estimate went.
    private final Delta tableLeg = new Delta();
    private final Delta estimatedLeg = new Delta();

    private final Vector3f vector = new Vector3f();

    LearntPace(SetupPaces kin) {
        this.kin = kin;
    }

    /** Takes a position, as the move by which it corrected the estimate. */
    void observe(AdjustContext body, Delta surprise) {
        if (legCounts && tableLeg.levelLength() > CatchUp.ARRIVAL_DISTANCE) {
            learn(body, gait, estimatedLeg.add(surprise, 1));
        }
        legCounts = true;
        legIsUsual = !body.hasOrder() || gaitSeconds >= START_SECONDS;
        legSeconds = 0;
        tableLeg.clear();
        estimatedLeg.clear();
    }

    /** Hears of a new movement. One that has a gait may well be the sender's way round what has hindered it. */
    void movementChanged() {
        gaitSeconds = 0;
    }

    /** Brings a substep's offset to the pace that has been learnt. */
    void adapt(AdjustContext body, Frame offset, float dt) {
        GaitPaces.Kind present = GaitPaces.Kind.of(body);
        boolean free = body.controller() == Controller.SERVER && body.inContact() && !body.isStuck();
        legCounts &= free;
        if (present == null || !free) {
            gaitSeconds = 0;
            return;
        }
        if (present != gait || gaitSeconds == 0) {
            legCounts &= present == gait || legSeconds == 0;
            gait = present;
            // A server repeats its order to a monster that is blocked, which does not make that one move.
            if (!body.hasOrder() || freedom() >= LEAST_SHARE) {
                recent.clear();
            }
            choose(body, present);
        }
        gaitSeconds += dt;
        legSeconds += dt;
        body.position().fromOwnAxes(0, offset.y(), 0, vector);
        tableLeg.set(tableLeg.east + vector.x, tableLeg.north + vector.y, 0, 0);
        estimatedLeg.set(estimatedLeg.east + share * vector.x, estimatedLeg.north + share * vector.y, 0, 0);
        offset.setOrigin(offset.x(), share * offset.y(), offset.z());
    }

    /** The share of its usual pace that the sender had room for in its latest gait. */
    float freedom() {
        return share / usualShare;
    }

    /** Forgets the present leg, and keeps what is known of the sender. */
    void restart() {
        legCounts = false;
        gaitSeconds = 0;
    }

    void set(LearntPace other) {
        usual.set(other.usual);
        recent.set(other.recent);
        gait = other.gait;
        gaitSeconds = other.gaitSeconds;
        usualShare = other.usualShare;
        share = other.share;
        legCounts = other.legCounts;
        legIsUsual = other.legIsUsual;
        legSeconds = other.legSeconds;
        owedSeconds = other.owedSeconds;
        tableLeg.set(other.tableLeg);
        estimatedLeg.set(other.estimatedLeg);
    }

    void hash(StateHash hash) {
        usual.hash(hash);
        recent.hash(hash);
        hash.add(gait).add(gaitSeconds).add(usualShare).add(share);
        tableLeg.hash(hash.add(legCounts).add(legIsUsual).add(legSeconds).add(owedSeconds));
        estimatedLeg.hash(hash);
    }

    private void learn(AdjustContext body, GaitPaces.Kind kind, Delta leg) {
        float table = tableLeg.levelLength();
        // A sender that goes another way than the body is as good as slowed, but its own pace is what it is.
        float progress = leg.levelDot(tableLeg) / (table * table);
        float pace = leg.levelLength() / table;
        recent.add(legSeconds, progress, RECENT_SECONDS);
        boolean hindered = usual.of(kind).seconds() > SETTLED_SECONDS && recent.shareOr(usualShare, 0) < usualShare;
        // A late position makes one leg seem slow and the next fast. If the first has counted, so must the second.
        boolean plausible = pace > LEAST_SHARE && (pace - MOST_SHARE) * legSeconds < owedSeconds;
        owedSeconds = 0;
        if (legIsUsual && plausible && !hindered && isGuessed(body)) {
            owedSeconds = Math.max(0, usualShare - pace) * legSeconds;
            usual.of(kind).add(legSeconds, pace, USUAL_SECONDS);
            kin.add(body.setupId(), kind, legSeconds, pace);
        }
        choose(body, kind);
    }

    private void choose(AdjustContext body, GaitPaces.Kind kind) {
        usualShare =
                isGuessed(body) ? usual.of(kind).shareOr(kin.share(body.setupId(), kind), PaceSample.LEAST_SECONDS) : 1;
        share = Math.max(0, Math.min(usualShare, recent.shareOr(usualShare, 0)));
    }

    /** A table that leaves the moving to the state's nominal velocity says no more of the pace than a stand-in. */
    private boolean isGuessed(AdjustContext body) {
        float ballistic = body.ballisticVelocity(vector).lengthSquared();
        return !body.hasOwnTable() || body.velocity(vector).lengthSquared() != ballistic;
    }
}
