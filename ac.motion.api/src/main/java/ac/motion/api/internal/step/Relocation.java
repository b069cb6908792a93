package ac.motion.api.internal.step;

import ac.motion.api.body.Presence;
import ac.motion.api.collision.Support;
import ac.motion.api.collision.SweepResult;
import ac.motion.api.entity.Counter;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Clock;
import ac.motion.api.internal.body.DeadReckoning;
import ac.motion.api.internal.managers.Blips;
import ac.motion.api.internal.managers.GroundEdges;
import ac.motion.api.internal.notice.Notices;
import ac.motion.api.internal.notice.Tally;
import ac.motion.api.internal.physics.Carrying;
import ac.motion.api.internal.physics.Commits;
import ac.motion.api.internal.physics.Flight;
import ac.motion.api.internal.physics.Geometry;
import ac.motion.api.internal.physics.GroundEdge;
import ac.motion.api.internal.physics.Move;
import ac.motion.api.internal.physics.Sweeps;
import ac.motion.api.space.Position;
import ac.motion.api.space.PositionView;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Every way in which a body comes to a new position: a commit, a placement, a blip and a client's report. */
public final class Relocation implements Blips {
    /** A sweep uphill falls short of its goal, so one to a reported position is repeated. */
    private static final int REPORT_SWEEPS = 4;

    private final Geometry geometry;
    private final Sweeps sweeps;
    private final Commits commits;
    private final Carrying carrying;
    private final GroundEdges groundEdges;
    private final Clock clock;
    private final Notices notices;
    private final Tally tally;
    private final Move moveScratch = new Move();
    private final Vector3f measuredBefore = new Vector3f();

    public Relocation(
            Geometry geometry,
            Sweeps sweeps,
            Commits commits,
            Carrying carrying,
            GroundEdges groundEdges,
            Clock clock,
            Notices notices,
            Tally tally) {
        this.geometry = geometry;
        this.sweeps = sweeps;
        this.commits = commits;
        this.carrying = carrying;
        this.groundEdges = groundEdges;
        this.clock = clock;
        this.notices = notices;
        this.tally = tally;
    }

    /** Applies a sweep or a placement that ended at a time. */
    void commit(Body body, Move move, double time) {
        if (move.status() == SweepResult.Status.NO_GEOMETRY) {
            commits.moveOffTheMap(body, move);
            setPresence(body, Presence.LOST);
            return;
        }
        boolean wasInContact = body.motion().inContact();
        GroundEdge edge = commits.moveTo(body, move);
        groundEdges.actOn(body, edge);
        commits.settle(body, move, edge, wasInContact, time);
    }

    /** Puts a body at or near a position with no travel, and tells whether there was room. Retail: {@code SetPosition}. */
    public boolean place(Body body, PositionView at) {
        return take(body, findRoom(body, at, true, false), clock.now());
    }

    /** Places a body that has just been created. */
    public boolean placeNew(Body body, PositionView at) {
        return take(body, findRoom(body, at, true, body.rules().isPlacedByHost()), clock.now());
    }

    /** Puts a body back just where it was saved. The search for room only finds what it stands on. */
    public void placeExactly(Body body, Position at, boolean onGround) {
        Move move = findRoom(body, at, true, false);
        move.insistOn(at, onGround);
        take(body, move, clock.now());
        commits.relist(body);
    }

    /** Whether there is room at a position that this host has chosen, or with {@code slide} near it. Nothing changes. */
    public boolean hasRoom(Body body, PositionView at, boolean slide) {
        return Move.isInRange(at) && findRoom(body, at, slide, true).status() != SweepResult.Status.FAILED;
    }

    @Override
    public boolean blip(Body body, PositionView to, boolean throughOthers, double time) {
        // A server may name a place that no body can be in. That is no fault of the plugin that follows it.
        boolean placed = Move.isInRange(to)
                && take(body, throughOthers ? findRoomAmongOthers(body, to) : findRoom(body, to, true, false), time);
        if (placed) {
            tally.count(Counter.BLIPS);
            notices.blipped(body.entity());
        }
        return placed;
    }

    /** Sweeps a body to where its client says it is, and takes that position's rotation however far it gets. */
    public void sweepTo(Body body, Position to, boolean grounded) {
        Move move = moveScratch;
        commits.noteGround(body, to, grounded);
        body.motion().measured(measuredBefore);
        for (int i = 0; i < REPORT_SWEEPS && body.isPlaced(); i++) {
            move.wanted().set(to).rebase(body.position().cell());
            if (!sweeps.sweep(body, move, grounded ? body.motion().support() : Support.NONE, Float.MAX_VALUE)) {
                break;
            }
            commit(body, move, clock.now());
        }
        sweeps.endReport(body, to, measuredBefore);
        carrying.carry(body);
    }

    /** Puts a body exactly at a place that its client is known to have reached: on ground with a normal, or in the air. */
    public void putAt(Body body, Position place, @Nullable Vector3fc groundNormal) {
        moveScratch.endAt(place, groundNormal);
        commit(body, moveScratch, clock.now());
        commits.relist(body);
        carrying.carry(body);
    }

    /**
     * Makes a body agree with a client that says it stands there, and that may now fall silent. What is left of its fall
     * or skid ends, and it is given a floor if it has none.
     */
    public void bringToStand(Body body) {
        Flight.stopFalling(body);
        if (!body.isOnGround()) {
            moveScratch.standAt(body.position());
            commit(body, moveScratch, clock.now());
            commits.relist(body);
        }
    }

    /** Keeps the fallback ground and the prediction up to date with an accepted server position. */
    public void noteServerPosition(Body body, PositionUpdate update) {
        commits.noteGround(body, update.position(), update.grounded());
        DeadReckoning reckoning = body.reckoning();
        if (reckoning != null) {
            reckoning.observe(update.position(), update.velocity(), clock.now());
        }
    }

    /** Takes a body out of its cell, which is no take-off. Its velocity and its managers are left alone. */
    void leaveWorld(Body body) {
        body.wake();
        if (commits.lift(body) == GroundEdge.LEFT) {
            groundEdges.restartMotions(body);
        }
        body.interpreter().requests().abandon();
        commits.leaveCell(body);
    }

    void setPresence(Body body, Presence presence) {
        if (body.presence() != presence) {
            body.location().setPresence(presence);
            body.suspend();
            body.noteChange();
            notices.presenceChanged(body.entity(), presence);
        }
    }

    private Move findRoom(Body body, PositionView at, boolean slide, boolean chosenHere) {
        moveScratch.wanted().set(at);
        geometry.findRoom(body, moveScratch, slide, chosenHere);
        return moveScratch;
    }

    private Move findRoomAmongOthers(Body body, PositionView at) {
        moveScratch.wanted().set(at);
        geometry.findRoomAmongOthers(body, moveScratch);
        return moveScratch;
    }

    private boolean take(Body body, Move placement, double time) {
        body.wake();
        if (placement.status() == SweepResult.Status.FAILED) {
            commits.refuse(body, placement, time);
            return false;
        }
        boolean entering = !body.isPlaced();
        body.detach();
        if (placement.status() == SweepResult.Status.DONE) {
            setPresence(body, Presence.PLACED);
            body.activate(clock.now());
        }
        commits.resetGround(body, placement);
        // A body that appears on the ground has not landed there, and is first seen with its transitions over.
        if (entering && commits.standWithoutLanding(body, placement)) {
            groundEdges.resumeOnGround(body);
        }
        if (body.motion().onWalkable()) {
            commits.touchWithoutHitting(body);
        }
        commit(body, placement, time);
        if (entering) {
            commits.noteEntry(body);
            body.interpreter().requests().flush();
        }
        body.location().forgetPrevious();
        carrying.carry(body);
        return true;
    }
}
