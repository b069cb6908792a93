package ac.motion.api.internal.managers;

import ac.motion.api.collision.Support;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.notice.Notices;
import ac.motion.api.internal.physics.Flight;
import ac.motion.api.internal.physics.GroundEdge;

/** What landing and leaving the ground do to a body's motions and its order. Listeners hear of both. */
public final class GroundEdges {
    private final Flight flight;
    private final Orders orders;
    private final Notices notices;

    public GroundEdges(Flight flight, Orders orders, Notices notices) {
        this.flight = flight;
        this.orders = orders;
        this.notices = notices;
    }

    public void actOn(Body body, GroundEdge edge) {
        if (edge == GroundEdge.LANDED) {
            notices.hitGround(body.entity(), body.ballisticVelocity());
            resumeOnGround(body);
        } else if (edge == GroundEdge.LEFT) {
            leaveGround(body, 0);
        }
    }

    /** Takes off with the state velocity and an upward speed. */
    public void jump(Body body, float upwardSpeed) {
        flight.forgetLaunch(body);
        takeOff(body, upwardSpeed);
    }

    /** A jumper's own client has gravity and no footsteps from the first substep, so its copy here needs the same. */
    public void takeOffIfLaunched(Body body) {
        if (body.motion().isLaunched()
                && body.rules().takesOffAtOnce()
                && body.motion().support() == Support.NONE) {
            takeOff(body, 0);
        }
    }

    /** Lets a body that now stands go on with its motions and its order. Retail: {@code HitGround}. */
    public void resumeOnGround(Body body) {
        restartMotions(body);
        orders.hitGround(body);
    }

    /** Starts a creature's motions anew, so that they fit the footing that it now has. */
    public void restartMotions(Body body) {
        if (body.needsGround()) {
            body.interpreter().requests().flush();
            body.interpreter().reapply();
        }
    }

    private void takeOff(Body body, float upwardSpeed) {
        if (flight.setWalkable(body, false) == GroundEdge.LEFT) {
            leaveGround(body, upwardSpeed);
        }
        flight.refreshGravity(body);
    }

    /** Retail: {@code LeaveGround}. */
    private void leaveGround(Body body, float upwardSpeed) {
        notices.leftGround(body.entity());
        if (body.needsGround()) {
            flight.takeOff(body, upwardSpeed);
            body.interpreter().setStandingLongJump(false);
            restartMotions(body);
        }
    }
}
