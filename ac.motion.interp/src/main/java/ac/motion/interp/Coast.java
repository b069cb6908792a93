package ac.motion.interp;

import ac.motion.api.body.Controller;
import ac.motion.api.body.Trait;
import ac.motion.api.space.Frame;
import ac.motion.api.space.PositionView;
import ac.motion.api.spi.AdjustContext;
import ac.motion.api.state.StateHash;
import org.joml.Vector3f;

/**
 * What a sender does between saying that it stops and standing still.
 *
 * <p>A real client reports the moment that its key goes up, and then coasts: through its stopping animation, or in a
 * skid after a jump. Other senders stop dead. The first guess is that a client coasts and a server does not, and the
 * positions that follow each stop then show which is true of this one.
 */
final class Coast {
    /** A shorter coast than this, in metres, is too short to tell anything by. */
    private static final float TELLING_DISTANCE = 0.1f;

    /** A landing's hop rises more slowly than this, in m/s, and a take-off faster. */
    private static final float FASTEST_HOP = 1;

    /** A server's copy of a body may reach its goal this many seconds before ours. */
    private static final float ARRIVING_SECONDS = 0.25f;

    private final boolean allowed;
    private boolean clientCoasts = true;
    private boolean serverCoasts;
    private boolean serverKnown;
    private boolean everReported;

    private Phase phase = Phase.STOPPED;
    private Cause cause = Cause.PLACEMENT;

    /** Whether the latest position is on the ground, and came since the sender last had a gait or took off. */
    private boolean grounded;

    /** Whether the body was all but at its order's goal when it last walked or ran. */
    private boolean arriving;

    /** Whether the body's level velocity dates from a flight. */
    private boolean fromFlight;

    // Where the stop was made, whether a position said so, and how far its links have gone since, in world axes.
    private double stopX;
    private double stopY;
    private boolean stopReported;
    private final Delta played = new Delta();

    // These last for one substep only. What is left after it is in the sender's own axes.
    private boolean underWay;
    private final Vector3f left = new Vector3f();
    private final Vector3f vector = new Vector3f();

    Coast(boolean allowed) {
        this.allowed = allowed;
    }

    /** Hears of a walk or run, which may be over before any substep sees it. */
    void expect() {
        phase = Phase.GOING;
        cause = Cause.SERVER;
    }

    /**
     * Takes out of a substep what the sender will not do, and tells whether a walk or run ends in it.
     *
     * @param told whether a movement came just before the substep
     * @param freedom the share of its stopping animation that the sender has room for
     */
    boolean restrain(AdjustContext body, Frame offset, float dt, boolean told, float freedom) {
        boolean stops = phase == Phase.GOING && !OwnMotion.goesForward(body);
        grounded &= !OwnMotion.hasGait(body);
        if ((stops && cause != Cause.PLACEMENT) || OwnMotion.hasGait(body) || !(body.inContact() || grounded)) {
            cause = body.isAutonomous() ? Cause.CLIENT : Cause.SERVER;
        }
        if (OwnMotion.goesForward(body)) {
            phase = Phase.GOING;
            arriving = body.hasOrder() && body.metresToArrival() * dt < ARRIVING_SECONDS * Math.abs(offset.y());
        } else if (stops) {
            phase = Phase.STOPPING;
            played.clear();
            if (!serverKnown) {
                // A body that arrives, or that goes on turning or sidestepping, has not been stopped short.
                serverCoasts = arriving || !told || body.turnSpeed() != 0 || body.sidestepSpeed() != 0;
            }
        }
        underWay = phase == Phase.STOPPING;
        if (body.controller() != Controller.SERVER) {
            phase = underWay ? Phase.STOPPED : phase;
            underWay = false;
            return false;
        }
        restrainSkid(body);
        if (underWay) {
            restrainLinks(body, offset, freedom);
        }
        return stops;
    }

    /** Follows a message. If the body is rising, its sender has jumped, and the latest position may be older than that. */
    void checkForTakeOff(AdjustContext body) {
        grounded &= body.onWalkable() || body.ballisticVelocity(vector).z < FASTEST_HOP;
    }

    /** Notes where the sender is taken to have made its stop, and whether a position came with it. */
    void stoppedAt(double worldX, double worldY, boolean reported) {
        stopX = worldX;
        stopY = worldY;
        stopReported = reported;
    }

    /** Takes a position, and learns from it whether the last stop coasted. */
    void observe(PositionView position, boolean onGround) {
        everReported = true;
        grounded = onGround;
        float squared = played.levelDot(played);
        if (phase == Phase.GOING || squared < TELLING_DISTANCE * TELLING_DISTANCE) {
            return;
        }
        float east = (float) (position.worldX() - stopX);
        float north = (float) (position.worldY() - stopY);
        boolean wentOn = east * played.east + north * played.north > squared / 2;
        // While the links still play, a position that falls short may merely be an old one.
        boolean stayed = phase == Phase.STOPPED && Math.abs(east) + Math.abs(north) < CatchUp.ARRIVAL_DISTANCE;
        if (cause == Cause.CLIENT && (wentOn || (stayed && stopReported))) {
            clientCoasts = wentOn;
        } else if (cause == Cause.SERVER && (wentOn || stayed) && stopReported) {
            serverCoasts = wentOn;
            serverKnown = true;
        }
        if (phase == Phase.STOPPED) {
            played.clear();
        }
    }

    /** Hears that the body has been put where its sender is. No coast takes it on from there. */
    void placed() {
        cause = Cause.PLACEMENT;
        grounded = true;
        if (phase == Phase.STOPPED) {
            // A run that began and ended between two substeps has left its links in the queue.
            phase = Phase.STOPPING;
            played.clear();
        }
    }

    /** Whether the sender goes on after its stop, so that where it rests is only an estimate. */
    boolean coasts() {
        return switch (cause) {
            case CLIENT -> allowed && clientCoasts;
            case SERVER -> (allowed && serverCoasts) || !everReported;
            case PLACEMENT -> false;
        };
    }

    /** Whether this substep has some of a stopping animation in it. */
    boolean isUnderWay() {
        return underWay;
    }

    /** Whether that animation is carrying a creature that no player steers, which may take its time. */
    boolean isUnhurried() {
        return underWay && cause != Cause.CLIENT && coasts();
    }

    /** Whether a position has put the sender on the ground, and nothing has told it to leave since. */
    boolean isGrounded() {
        return grounded;
    }

    /** What is left of the coast in world axes, for a sender that faces so many radians to the right of a position. */
    Delta left(PositionView facing, float turned, Delta dest) {
        facing.fromOwnAxes(left.x, left.y, 0, vector);
        return dest.set(vector.x, vector.y, 0, 0).swingMove(turned);
    }

    void set(Coast other) {
        clientCoasts = other.clientCoasts;
        serverCoasts = other.serverCoasts;
        serverKnown = other.serverKnown;
        everReported = other.everReported;
        phase = other.phase;
        cause = other.cause;
        grounded = other.grounded;
        arriving = other.arriving;
        fromFlight = other.fromFlight;
        stoppedAt(other.stopX, other.stopY, other.stopReported);
        played.set(other.played);
    }

    void hash(StateHash hash) {
        hash.add(clientCoasts).add(serverCoasts).add(serverKnown).add(everReported);
        hash.add(phase).add(cause).add(grounded).add(arriving).add(fromFlight);
        played.hash(hash.add(stopX).add(stopY).add(stopReported));
    }

    private void restrainLinks(AdjustContext body, Frame offset, float freedom) {
        float share = coasts() ? freedom : 0;
        // A sidestep goes on, and is no part of the stop.
        float aside = body.sidestepSpeed() == 0 ? offset.x() : 0;
        body.position().fromOwnAxes(freedom * aside, freedom * offset.y(), 0, vector);
        played.set(played.east + vector.x, played.north + vector.y, 0, 0);
        offset.setOrigin(offset.x() - (1 - share) * aside, share * offset.y(), offset.z());
        if (body.linkTravel(left).length() < Delta.NEGLIGIBLE) {
            phase = Phase.STOPPED;
        }
        left.mul(share);
    }

    /** Friction alone would let what is left of a jump's speed take the body metres past its position. */
    private void restrainSkid(AdjustContext body) {
        body.ballisticVelocity(vector);
        fromFlight = (fromFlight || !body.inContact()) && Math.abs(vector.x) + Math.abs(vector.y) >= Frame.EPSILON;
        boolean onSteepSlope = body.inContact() && !body.onWalkable();
        if (fromFlight && grounded && !coasts() && !onSteepSlope && body.has(Trait.CREATURE)) {
            body.stopSliding();
        }
    }

    private enum Phase {
        GOING,
        STOPPING,
        STOPPED
    }

    /** What has ended, or will end, the sender's latest travel. */
    private enum Cause {
        /** Its own player let go of a key. */
        CLIENT,
        /** The server gave it another movement, or its order ended. */
        SERVER,
        /** It was put somewhere, or has never moved. */
        PLACEMENT
    }
}
