package ac.motion.interp;

import ac.motion.api.body.BodyView;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.space.Frame;
import ac.motion.api.space.PositionView;
import ac.motion.api.spi.AdjustContext;
import ac.motion.api.state.StateHash;
import org.joml.Vector3f;

/** How fast a body moved itself in one substep: by its locomotion, and by the velocity of a jump or a slide. */
final class OwnMotion {
    /** Below this many metres a second, a body counts as standing. */
    static final float STANDING_SPEED = 0.05f;

    /** Locomotion in the body's own axes: east stands for right, and north for forward. */
    private final Delta own = new Delta();

    private final Vector3f ballistic = new Vector3f();

    /** Whether a body has been told to walk or run, forward or backward. */
    static boolean goesForward(BodyView body) {
        return body.forward().equals(MotionCommand.RUN_FORWARD)
                || body.forward().equals(MotionCommand.WALK_FORWARD);
    }

    /** Whether a body has been told to go anywhere. */
    static boolean hasGait(BodyView body) {
        return goesForward(body) || body.sidestepSpeed() != 0;
    }

    /** Takes the pace of a substep from its offset. */
    void measure(AdjustContext body, Frame offset, float dt) {
        // The first terms of an arcsine, which are plenty for one substep's turn.
        float sine = offset.qw() < 0 ? offset.qz() : -offset.qz();
        float turn = 2 * sine + sine * sine * sine / 3;
        own.set(offset.x() / dt, offset.y() / dt, 0, turn / dt);
        body.ballisticVelocity(ballistic);
    }

    /** The locomotion alone in world axes, for a body that faces so many radians to the right of a position. */
    Delta locomotion(PositionView facing, float turned, Delta dest) {
        float sin = -2 * facing.qw() * facing.qz();
        float cos = 1 - 2 * facing.qz() * facing.qz();
        return dest.set(own.east * cos + own.north * sin, own.north * cos - own.east * sin, 0, own.turn)
                .swingMove(turned);
    }

    /** The whole velocity and turn rate, for a body that faces so many radians to the right of a position. */
    Delta rate(PositionView facing, float turned, Delta dest) {
        locomotion(facing, turned, dest);
        return dest.set(dest.east + ballistic.x, dest.north + ballistic.y, ballistic.z, dest.turn);
    }

    /** Radians a second to the right. */
    float turnRate() {
        return own.turn;
    }

    /** Whether a jump or a slide is taking the body anywhere but up or down. */
    boolean slides() {
        return ballistic.x * ballistic.x + ballistic.y * ballistic.y > STANDING_SPEED * STANDING_SPEED;
    }

    /** Whether the body is going anywhere or turning. */
    boolean moves() {
        return own.levelDot(own) + ballistic.lengthSquared() > STANDING_SPEED * STANDING_SPEED || own.turn != 0;
    }

    void set(OwnMotion other) {
        own.set(other.own);
        ballistic.set(other.ballistic);
    }

    void hash(StateHash hash) {
        own.hash(hash);
        hash.add(ballistic);
    }
}
