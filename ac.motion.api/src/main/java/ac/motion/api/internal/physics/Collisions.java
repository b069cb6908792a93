package ac.motion.api.internal.physics;

import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Presence;
import ac.motion.api.collision.SweepResult;
import ac.motion.api.internal.body.Attributes;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Touches;
import ac.motion.api.internal.notice.ImpactReport;
import ac.motion.api.internal.notice.Notices;

/** Turns what a sweep touched into the beginnings and ends of collisions. */
public final class Collisions {
    private final Notices notices;
    private final ImpactReport impact = new ImpactReport();
    private int[] touchBySlot = new int[64];

    public Collisions(Notices notices) {
        this.notices = notices;
    }

    public void endAll(Body body) {
        endThoseOver(body, Double.POSITIVE_INFINITY);
    }

    void report(Body body, SweepResult result, boolean wasInContact, boolean landed, double time) {
        if (result.touchedCount() > 0) {
            touchBySlot = body.touches().index(touchBySlot);
        }
        for (int i = 0; i < result.touchedCount(); i++) {
            if (result.touched(i) instanceof BodyObstacle other
                    && body.touches().renew(other.body(), time, touchBySlot)) {
                begin(body, wasInContact, other.body());
            }
        }
        endThoseOver(body, time);
        if (body.location().touchesEnvironment()) {
            body.location().setTouchesEnvironment(result.hitEnvironment());
        } else if (result.hitEnvironment() || landed) {
            hitEnvironment(body);
        }
    }

    private void begin(Body body, boolean wasInContact, Body other) {
        if (other.is(PhysicsState.REPORT_AS_ENVIRONMENT)) {
            hitEnvironment(body);
            return;
        }
        impact.set(
                body.ballisticVelocity(),
                wasInContact,
                other.ballisticVelocity(),
                other.motion().inContact());
        if (!other.is(PhysicsState.IGNORE_COLLISIONS)) {
            if (body.is(PhysicsState.REPORT_COLLISIONS)) {
                notices.collisionBegan(body.entity(), other.entity(), impact);
            }
            spendMissile(body);
        }
        if (other.is(PhysicsState.REPORT_COLLISIONS) && !body.is(PhysicsState.IGNORE_COLLISIONS)) {
            notices.collisionBegan(other.entity(), body.entity(), impact.changeSides());
        }
    }

    private void endThoseOver(Body body, double time) {
        Touches touches = body.touchesIfAny();
        if (touches == null || !touches.mayHaveEnded(time)) {
            return;
        }
        int index = 0;
        while (index < touches.size()) {
            if (!touches.hasEnded(index, time)) {
                index++;
                continue;
            }
            Body other = touches.remove(index);
            if (!other.is(PhysicsState.REPORT_AS_ENVIRONMENT)) {
                tellEnded(body, other);
                tellEnded(other, body);
            }
        }
    }

    private void tellEnded(Body body, Body other) {
        if (body.is(PhysicsState.REPORT_COLLISIONS) && body.presence() != Presence.REMOVED) {
            notices.collisionEnded(body.entity(), other.entity());
        }
    }

    private void hitEnvironment(Body body) {
        if (!body.location().touchesEnvironment() && body.is(PhysicsState.REPORT_COLLISIONS)) {
            notices.hitEnvironment(body.entity(), body.ballisticVelocity());
        }
        body.location().setTouchesEnvironment(true);
        spendMissile(body);
    }

    /** A missile that has hit something is one no longer. */
    private static void spendMissile(Body body) {
        if (body.is(PhysicsState.MISSILE)) {
            body.attributes().setBits(Attributes.MISSILE_BITS, false);
        }
    }
}
