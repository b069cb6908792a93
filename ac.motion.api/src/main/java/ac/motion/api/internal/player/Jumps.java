package ac.motion.api.internal.player;

import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.MotionResult;
import ac.motion.api.command.SkillFormulas;
import ac.motion.api.event.Skills;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Clock;
import ac.motion.api.internal.body.KeyState;
import ac.motion.api.internal.interpreter.JumpBans;
import ac.motion.api.internal.managers.Contributors;
import ac.motion.api.internal.managers.GroundEdges;
import ac.motion.api.internal.managers.Orders;
import ac.motion.api.internal.notice.Notices;
import org.jspecify.annotations.Nullable;

/** Charges jumps, and makes them if they are allowed. */
public final class Jumps {
    private static final MotionCommand DUAL_WIELD = MotionCommand.named("DualWieldCombat");
    private static final double FULL_CHARGE_SECONDS = 1;
    private static final double DUAL_WIELD_CHARGE_SECONDS = 0.8;
    private static final float LEAST_EXTENT = 0.001f;
    private static final float OVERLOADED = 2;

    private final Clock clock;
    private final Orders orders;
    private final Contributors contributors;
    private final GroundEdges groundEdges;
    private final Reporter reporter;
    private final Notices notices;

    public Jumps(
            Clock clock,
            Orders orders,
            Contributors contributors,
            GroundEdges groundEdges,
            Reporter reporter,
            Notices notices) {
        this.clock = clock;
        this.orders = orders;
        this.contributors = contributors;
        this.groundEdges = groundEdges;
        this.reporter = reporter;
        this.notices = notices;
    }

    /** How far the jump being charged has got, from 0 to 1. */
    public float charge(Body body) {
        double full = body.entity().style().equals(DUAL_WIELD) ? DUAL_WIELD_CHARGE_SECONDS : FULL_CHARGE_SECONDS;
        return body.isChargingJump()
                ? (float) Math.min(1, (clock.now() - body.keys().chargeStart()) / full)
                : 0;
    }

    /** Jumps with no charge, and tells whether that was allowed. */
    public boolean jump(Body body, float extent) {
        float limited = Math.max(LEAST_EXTENT, Math.min(1, extent));
        orders.cancel(body, MotionResult.INTERRUPTED);
        MotionResult refusal = refusal(body);
        if (refusal != MotionResult.SUCCESS) {
            body.interpreter().setStandingLongJump(false);
            return refuse(body, refusal);
        }
        groundEdges.jump(body, upwardSpeed(body.interpreter().skills(), limited));
        reporter.sendJump(body, limited);
        return true;
    }

    /** Retail: {@code charge_jump}. */
    boolean startCharge(Body body) {
        KeyState keys = body.keys();
        if (keys.isCharging()) {
            return true;
        } else if (isOverloaded(body)) {
            return refuse(body, MotionResult.TOO_LOADED_TO_JUMP);
        } else if (JumpBans.forbidsCharge(body.entity().forward())) {
            return refuse(body, MotionResult.CANNOT_JUMP_NOW);
        }
        keys.startCharge(clock.now());
        body.interpreter()
                .setStandingLongJump(
                        Reporter.isOnGround(body) && body.interpreter().played().isStandingStill());
        reporter.sendState(body);
        return true;
    }

    boolean release(Body body) {
        boolean charging = body.keys().isCharging();
        float extent = charge(body);
        dropCharge(body);
        return charging && jump(body, extent);
    }

    static void dropCharge(Body body) {
        if (body.keys().isCharging()) {
            body.keys().endCharge();
            body.interpreter().setStandingLongJump(false);
        }
    }

    /** Retail: {@code jump_is_allowed}. */
    private MotionResult refusal(Body body) {
        if (!body.isPlaced() || (body.needsGround() && !body.isOnGround())) {
            return MotionResult.NOT_ON_GROUND;
        } else if (contributors.isFullyConstrained(body)) {
            return MotionResult.FAILED;
        } else if (body.interpreter().requests().oldestForbidsJump()) {
            return MotionResult.CANNOT_JUMP_NOW;
        } else if (isOverloaded(body)) {
            return MotionResult.TOO_LOADED_TO_JUMP;
        }
        return JumpBans.forbidsJump(body.entity().forward()) ? MotionResult.CANNOT_JUMP_NOW : MotionResult.SUCCESS;
    }

    private boolean refuse(Body body, MotionResult reason) {
        notices.jumpRefused(body.entity(), reason);
        return false;
    }

    /** A player whose skills are not known jumps as one with no skill does. */
    private static float upwardSpeed(@Nullable Skills skills, float extent) {
        int skill = skills == null || skills.exhausted() ? 0 : skills.jump();
        return SkillFormulas.jumpVelocity(skill, skills == null ? 0 : skills.burden(), extent);
    }

    private static boolean isOverloaded(Body body) {
        Skills skills = body.interpreter().skills();
        return skills != null && skills.burden() >= OVERLOADED;
    }
}
