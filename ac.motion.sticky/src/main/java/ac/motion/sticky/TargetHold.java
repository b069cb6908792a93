package ac.motion.sticky;

import ac.motion.api.body.Controller;
import ac.motion.api.space.Angles;
import ac.motion.api.space.Frame;
import ac.motion.api.space.Pose;
import ac.motion.api.space.PositionView;
import ac.motion.api.spi.AdjustContext;
import ac.motion.api.spi.Sticker;
import ac.motion.api.spi.TargetReport;
import ac.motion.api.state.StateHash;
import org.jspecify.annotations.Nullable;

/** Keeps a body at arm's length from a target, and facing it, for a second. Retail: {@code StickyManager}. */
final class TargetHold implements Sticker {
    /** The gap kept between the two bodies' cylinders, in metres. */
    private static final float GAP = 0.3f;

    /** Five times a runner's 4 m/s, in metres a second for each unit of run rate. */
    private static final float SPEED_PER_RUN_RATE = 20;

    /** The speed of a body whose run rate is nothing, in metres a second. */
    private static final float FALLBACK_SPEED = 15;

    private static final double LIFETIME_SECONDS = 1;
    private static final float WATCH_RADIUS = 0.5f;
    private static final float WATCH_LEAD_SECONDS = 0.5f;

    /** An eased body has closed most of its gap after this many seconds. */
    private static final float EASING_SECONDS = 0.12f;

    /** Its top speed, as a share of the usual one: 1.4 times a runner's. */
    private static final float EASED_SPEED_SHARE = 0.28f;

    private final boolean easesArrivals;
    private boolean stuck;

    /** Whether the stick is only this world's guess at what a server does, and so must not jerk the body. */
    private boolean eased;

    private int target;
    private float targetRadius;
    private double deadline;

    /** Whether the target has answered since the body stuck to it. */
    private boolean ready;

    /** Where the target last said it was, for when it no longer exists. Most bodies never need one. */
    private @Nullable Pose reported;

    TargetHold(boolean easesArrivals) {
        this.easesArrivals = easesArrivals;
    }

    @Override
    public void arriveAt(AdjustContext body, int target, float targetRadius) {
        stickTo(body, target, targetRadius);
        eased = easesArrivals && body.controller() == Controller.SERVER;
    }

    @Override
    public void stickTo(AdjustContext body, int target, float targetRadius) {
        unstick(body);
        stuck = true;
        eased = false;
        this.target = target;
        this.targetRadius = targetRadius;
        deadline = body.now() + LIFETIME_SECONDS;
        body.watch(target, WATCH_RADIUS, WATCH_LEAD_SECONDS);
    }

    @Override
    public void unstick(AdjustContext body) {
        if (stuck) {
            stuck = false;
            ready = false;
            body.stopWatching();
            body.cancelOrder();
        }
    }

    @Override
    public void targetReported(AdjustContext body, TargetReport report) {
        if (!stuck || report.target() != target) {
            return;
        }
        if (!report.isPresent()) {
            unstick(body);
            return;
        }
        if (reported == null) {
            reported = new Pose();
        }
        reported.set(report.position());
        ready = true;
    }

    @Override
    public boolean isStuck() {
        return stuck;
    }

    @Override
    public void adjust(AdjustContext body, Frame offset, float dt) {
        if (!ready || reported == null) {
            return;
        }
        PositionView live = body.positionOf(target);
        PositionView there = live == null ? reported : live;
        PositionView here = body.position();

        float gap = here.distanceTo(there) - body.radius() - targetRadius - GAP;
        float longest = speed(body) * dt;
        if (eased) {
            float most = EASED_SPEED_SHARE * longest;
            gap = Math.max(-most, Math.min(most, gap * Math.min(1, dt / EASING_SECONDS)));
        }
        // As in retail, an overlap deeper than one step loses its sign, and the body goes on through its target.
        stepToward(here, there, Math.abs(gap) <= longest ? gap : longest, offset);

        float turn = here.bearingTo(there) - here.heading();
        offset.setHeading(Math.abs(turn) < Frame.EPSILON ? 0 : Angles.normalize(turn));
    }

    @Override
    public void endSubstep(AdjustContext body, float dt) {
        if (stuck && body.now() > deadline) {
            unstick(body);
        }
    }

    @Override
    public boolean isIdle() {
        return !stuck;
    }

    @Override
    public TargetHold copy() {
        TargetHold copy = new TargetHold(easesArrivals);
        copy.stuck = stuck;
        copy.eased = eased;
        copy.target = target;
        copy.targetRadius = targetRadius;
        copy.deadline = deadline;
        copy.ready = ready;
        copy.reported = reported == null ? null : new Pose().set(reported);
        return copy;
    }

    @Override
    public void hash(StateHash hash) {
        hash.add(stuck).add(ready);
        if (stuck) {
            hash.add(eased).add(target).add(targetRadius).add(deadline);
        }
        if (ready && reported != null) {
            hash.add(reported);
        }
    }

    private static float speed(AdjustContext body) {
        float speed = SPEED_PER_RUN_RATE * body.runRate();
        return speed < Frame.EPSILON ? FALLBACK_SPEED : speed;
    }

    /** Replaces the offset's move with one of this length toward the target, level in the body's own axes. */
    private static void stepToward(PositionView here, PositionView there, float length, Frame offset) {
        float qw = offset.qw();
        float qx = offset.qx();
        float qy = offset.qy();
        float qz = offset.qz();
        offset.setRelative(here, there).setRotation(qw, qx, qy, qz);
        float level = offset.setOrigin(offset.x(), offset.y(), 0).originLength();
        offset.scaleOrigin(level < Frame.EPSILON ? 0 : length / level);
    }
}
