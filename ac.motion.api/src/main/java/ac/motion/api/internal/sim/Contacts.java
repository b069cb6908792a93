package ac.motion.api.internal.sim;

import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Presence;
import ac.motion.api.collision.SweepResult;
import ac.motion.api.internal.notice.ImpactReport;

/** Turns what a sweep touched into the beginnings and ends of collisions. */
final class Contacts {
    private final Simulation sim;
    private final ImpactReport impact = new ImpactReport();

    Contacts(Simulation sim) {
        this.sim = sim;
    }

    void report(Body body, SweepResult result, boolean wasInContact, boolean landed) {
        for (int i = 0; i < result.touchedCount(); i++) {
            if (result.touched(i) instanceof Body other) {
                touch(body, wasInContact, other);
            }
        }
        if (body.touches != null) {
            end(body, sim.physicsClock);
        }
        if (body.touchesEnvironment) {
            body.touchesEnvironment = result.hitEnvironment();
        } else if (result.hitEnvironment() || landed) {
            hitEnvironment(body);
        }
    }

    void endAll(Body body) {
        end(body, Double.POSITIVE_INFINITY);
    }

    private void touch(Body body, boolean wasInContact, Body other) {
        if (body.touches == null) {
            body.touches = new Touches();
        }
        if (!body.touches.renew(other, sim.physicsClock)) {
            return;
        }
        if (other.is(PhysicsState.REPORT_AS_ENVIRONMENT)) {
            hitEnvironment(body);
            return;
        }
        impact.set(body.motion.velocity, wasInContact, other.motion.velocity, other.motion.inContact());
        if (!other.is(PhysicsState.IGNORE_COLLISIONS)) {
            if (body.is(PhysicsState.REPORT_COLLISIONS)) {
                sim.notices.collisionBegan(body.entity, other.entity, impact);
            }
            spend(body);
        }
        if (other.is(PhysicsState.REPORT_COLLISIONS) && !body.is(PhysicsState.IGNORE_COLLISIONS)) {
            sim.notices.collisionBegan(other.entity, body.entity, impact.changeSides());
        }
    }

    private void end(Body body, double time) {
        Touches touches = body.touches;
        int index = 0;
        while (touches != null && index < touches.size()) {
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
        if (body.is(PhysicsState.REPORT_COLLISIONS) && body.presence != Presence.REMOVED) {
            sim.notices.collisionEnded(body.entity, other.entity);
        }
    }

    private void hitEnvironment(Body body) {
        if (!body.touchesEnvironment && body.is(PhysicsState.REPORT_COLLISIONS)) {
            sim.notices.hitEnvironment(body.entity, body.motion.velocity);
        }
        body.touchesEnvironment = true;
        spend(body);
    }

    /** A missile that has hit something is one no longer. */
    private static void spend(Body body) {
        if (body.is(PhysicsState.MISSILE)) {
            body.physicsState &= ~Body.MISSILE_BITS;
        }
    }
}
