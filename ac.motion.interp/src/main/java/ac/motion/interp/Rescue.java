package ac.motion.interp;

import ac.motion.api.query.QueryFilter;
import ac.motion.api.query.WalkOutcome;
import ac.motion.api.query.WalkResult;
import ac.motion.api.space.PositionView;
import ac.motion.api.spi.AdjustContext;
import ac.motion.api.state.StateHash;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Blips a body to the latest position when it cannot travel there. The position may be too far off, on another level
 * or beyond a wall; or the body has run past it, and may not go back against its gait.
 */
final class Rescue {
    /** The most that walkable ground rises in a metre. */
    private static final float STEEPEST_RISE = 1.13f;

    /** A position more than this many metres above or below any slope from the body is on another level. */
    private static final float LEVEL_TOLERANCE = 0.45f;

    /** A height in metres that is worth the cost of a trial walk. A body that follows well is never so far off. */
    private static final float STOREY = 3;

    /** No position is so old that it was taken before a flight which has lasted this many seconds. */
    private static final float LONG_FLIGHT_SECONDS = 0.4f;

    /** A body that has overshot by this many metres waits for its sender for at most this many seconds. */
    private static final float FAR_OFF = 2;

    private static final float LONGEST_WAIT_SECONDS = 3;

    final Headway headway = new Headway();

    /** Whether the body may yet be put at the position. Once is enough: a second blip would be nudged aside too. */
    private boolean allowed;

    private boolean due;
    private float flightSeconds;
    private float waitSeconds;

    /** Most bodies never need one. */
    private @Nullable WalkResult walk;

    private final Delta away = new Delta();
    private final Vector3f vector = new Vector3f();

    /** Hears of a position. */
    void observe(AdjustContext body, PositionView position, boolean grounded) {
        allowed = true;
        due = body.position().distanceTo(position) > CatchUp.blipDistance(body)
                || isOnAnotherLevel(body, position, grounded)
                || (grounded && isCutOff(body, position));
    }

    /** Whether the body is to be blipped at the end of this substep, so that steering it is of no use. */
    boolean isDue() {
        return due;
    }

    /** Looks at what a substep achieved, and tells whether it has blipped the body or given its gap up. */
    boolean endSubstep(AdjustContext body, SenderEstimate sender, float dt) {
        flightSeconds = body.inContact() ? 0 : flightSeconds + dt;
        headway.settleUp(body, dt, sender.gap, vector);
        // A body may also slip off an edge after the last position that a standing sender will send.
        due |= allowed && sender.standsAtLatest() && isOnAnotherLevel(body, sender.latest.pose, true);
        waitSeconds = isWaitingFarOff(body, sender) ? waitSeconds + dt : 0;
        due |= allowed && waitSeconds > LONGEST_WAIT_SECONDS;
        if (due) {
            blip(body, sender);
        } else if (headway.isStalled()) {
            // A moving body will get another position, whereas a standing one may be left there for good.
            float nearEnough = sender.travels(body) ? CatchUp.NEAR_ENOUGH : CatchUp.ARRIVAL_DISTANCE;
            if (allowed && sender.gap.length() >= nearEnough) {
                blip(body, sender);
            } else {
                sender.giveUp();
            }
        } else {
            return false;
        }
        headway.restart();
        return true;
    }

    /** How a walk to a position would end. */
    WalkOutcome tryWalk(AdjustContext body, PositionView to, QueryFilter obstacles) {
        walk = walk == null ? new WalkResult() : walk;
        return body.queries().walk(body.mover(), body.position(), to, CatchUp.ARRIVAL_DISTANCE, obstacles, walk);
    }

    void restart() {
        headway.restart();
        allowed = false;
        due = false;
        flightSeconds = 0;
        waitSeconds = 0;
    }

    void set(Rescue other) {
        headway.set(other.headway);
        allowed = other.allowed;
        due = other.due;
        flightSeconds = other.flightSeconds;
        waitSeconds = other.waitSeconds;
    }

    void hash(StateHash hash) {
        headway.hash(hash.add(allowed).add(due).add(flightSeconds).add(waitSeconds));
    }

    private boolean isWaitingFarOff(AdjustContext body, SenderEstimate sender) {
        return sender.gap.levelLength() > FAR_OFF
                && OwnMotion.hasGait(body)
                && !body.isStuck()
                && body.measuredVelocity(vector).length() < OwnMotion.STANDING_SPEED;
    }

    /** What is in the air above the other will come down by itself. What is below it will never get up. */
    private boolean isOnAnotherLevel(AdjustContext body, PositionView position, boolean grounded) {
        away.setBetween(body.position(), position);
        // No slope explains it if the body has been flying, and has fallen past where its sender has landed.
        boolean fellPast = flightSeconds > LONG_FLIGHT_SECONDS && body.ballisticVelocity(vector).z < 0;
        float slope = fellPast ? 0 : STEEPEST_RISE * away.levelLength();
        return (away.up > 0 ? grounded : body.inContact())
                && Float.isNaN(body.fallbackGroundHeight())
                && Math.abs(away.up) > LEVEL_TOLERANCE + slope;
    }

    /** From far enough away, the top of a cliff looks like that of a slope. Only a trial walk can tell. */
    private boolean isCutOff(AdjustContext body, PositionView position) {
        if (Math.abs(position.z() - body.position().z()) < STOREY
                || !body.inContact()
                || !Float.isNaN(body.fallbackGroundHeight())) {
            return false;
        }
        WalkOutcome outcome = tryWalk(body, position, QueryFilter.NO_BODIES);
        return outcome != WalkOutcome.ARRIVED && outcome != WalkOutcome.NO_GEOMETRY;
    }

    /** Puts the body at the position if there is room. The sender stays, so a body that is nudged aside goes on to it. */
    private void blip(AdjustContext body, SenderEstimate sender) {
        if (sender.latest.keepsHeading()) {
            sender.latest.pose.setHeading(body.position().heading());
        }
        away.setBetween(body.position(), sender.latest.pose);
        boolean fell = sender.latest.isGrounded() && !body.onWalkable();
        // Where a sender is known to stand, it is the other remotes that must be out of place.
        PositionView to = sender.latest.pose;
        if (sender.standsAtLatest() ? body.blipAmongRemotes(to) : body.blipTo(to)) {
            if (fell) {
                // Its speed would take it straight over the edge again.
                body.stopFalling();
            }
            sender.blipped(body, due ? away.clear() : away.scaleMove(-1).add(sender.gap, 1));
            restart();
        }
    }
}
