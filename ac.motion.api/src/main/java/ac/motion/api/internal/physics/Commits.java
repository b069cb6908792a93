package ac.motion.api.internal.physics;

import ac.motion.api.body.PhysicsState;
import ac.motion.api.collision.SweepResult;
import ac.motion.api.event.Stamp;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Location;
import ac.motion.api.internal.body.Motion;
import ac.motion.api.internal.body.Roster;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Pose;
import ac.motion.api.space.Position;

/**
 * Writes the result of a sweep or a placement into a body. A commit has two halves, {@link #moveTo} and {@link
 * #settle}, and between them the caller acts on the ground edge. Retail: {@code SetPositionInternal}.
 */
public final class Commits {
    private final Roster roster;
    private final Obstacles obstacles;
    private final Collisions collisions;
    private final Flight flight;
    private final Pose rebased = new Pose();

    public Commits(Roster roster, Obstacles obstacles, Collisions collisions, Flight flight) {
        this.roster = roster;
        this.obstacles = obstacles;
        this.collisions = collisions;
        this.flight = flight;
    }

    /** Gives a body the pose and the footing that a move ended with. */
    public GroundEdge moveTo(Body body, Move move) {
        Location location = body.location();
        Motion motion = body.motion();
        SweepResult result = move.result();
        write(body, result.pose());
        location.setOnFallback(move.isOverFallback());
        motion.continueOn(result.footing());
        if (!move.isOverFallback() && motion.inContact()) {
            location.setGroundHeight(result.pose().z());
        }
        motion.refreshGravity(body.physicsState());
        return flight.setWalkable(body, result.footing().isWalkable());
    }

    /** Reports what the move met at a time, bounces off it, and lists the body where it now is. */
    public void settle(Body body, Move move, GroundEdge edge, boolean wasInContact, double time) {
        Motion motion = body.motion();
        if (edge != GroundEdge.NONE) {
            motion.refreshGravity(body.physicsState());
        }
        if (Flight.isSpentMissile(body)) {
            motion.suspendGravity();
        }
        motion.setLaunched(false);
        if (body.isCreature() || motion.hasVelocity()) {
            body.attributes().noteChange(time);
        }
        boolean wasMissile = body.is(PhysicsState.MISSILE);
        collisions.report(body, move.result(), wasInContact, edge == GroundEdge.LANDED, time);
        if (wasMissile && !body.is(PhysicsState.MISSILE) && body.rules().isPlacedByHost()) {
            // Clients cannot tell whom it has hit, so a feed must send where it stopped.
            body.stamps().increment(Stamp.VECTOR);
        }
        flight.rebound(body, move.result(), edge == GroundEdge.NONE && motion.onWalkable());
        if (body.location().isOnFallback()) {
            obstacles.unlist(body);
        } else {
            obstacles.list(body);
        }
    }

    /** Follows the commit of a body that has come into the world. It may have been held or lost in that landblock. */
    public void noteEntry(Body body) {
        roster.noteNewLandblock(body);
    }

    /** Lists a body anew that is not where its latest sweep or placement ended. */
    public void relist(Body body) {
        if (body.isPlaced() && !body.location().isOnFallback()) {
            obstacles.listUnswept(body);
        }
    }

    /** Commits a move that ended where there is no geometry. */
    public void moveOffTheMap(Body body, Move move) {
        write(body, move.result().pose());
        obstacles.unlist(body);
    }

    /** A placement that found no room leaves the body where it was, but has still hit something. */
    public void refuse(Body body, Move move, double time) {
        collisions.report(body, move.result(), body.motion().inContact(), false, time);
        flight.rebound(body, move.result(), false);
    }

    /** Puts the fallback ground at the height of a placement. */
    public void resetGround(Body body, Move move) {
        boolean missile = body.is(PhysicsState.MISSILE);
        body.location()
                .setGroundHeight(
                        missile ? Float.NEGATIVE_INFINITY : move.result().pose().z());
    }

    /** Keeps what a placement rests on or leans against from counting as a collision. A missile does hit it. */
    public void touchWithoutHitting(Body body) {
        if (!body.is(PhysicsState.MISSILE)) {
            body.location().setTouchesEnvironment(true);
        }
    }

    /** Stands a body that enters the world on walkable ground with no ground edge, and tells whether it did. */
    public boolean standWithoutLanding(Body body, Move move) {
        boolean stands = move.result().footing().isWalkable() && !body.motion().onWalkable();
        if (stands) {
            body.motion().setFooting(move.result().footing());
            body.motion().setWalkable(true);
            write(body, move.result().pose());
        }
        return stands;
    }

    /** Keeps the fallback ground, and the cell of a body on it, up to date with a position from a server or a client. */
    public void noteGround(Body body, Position position, boolean grounded) {
        Location location = body.location();
        if (location.hasGround()) {
            location.setGroundHeight(grounded ? position.z() : Math.min(location.groundHeight(), position.z()));
        }
        boolean indoors = CellId.isInterior(position.cell());
        if (location.isOnFallback()
                && (indoors || CellId.isInterior(body.position().cell()))) {
            // With no rooms to search, only the server knows which cell a body is in.
            rebased.set(body.position()).rebase(position.cell());
            if (indoors ? Move.isInRange(rebased) : rebased.normalizeOutdoors()) {
                write(body, rebased);
            }
        }
    }

    /** Ends a body's collisions and takes its footing, as it leaves the world. {@link #leaveCell} must follow. */
    public GroundEdge lift(Body body) {
        collisions.endAll(body);
        obstacles.unlist(body);
        body.motion().clearFooting();
        return flight.setWalkable(body, false);
    }

    /** Takes a body out of its cell. Its velocity is left alone. */
    public void leaveCell(Body body) {
        body.motion().refreshGravity(body.physicsState());
        body.motion().setMeasured(0, 0, 0);
        body.location().leaveCell();
        body.attributes().setWantsSolid(false);
    }

    private void write(Body body, Pose pose) {
        boolean crosses = CellId.landblock(body.position().cell()) != CellId.landblock(pose.cell());
        body.location().moveTo(pose);
        roster.noteMoved(body);
        if (crosses) {
            roster.noteNewLandblock(body);
        }
    }
}
