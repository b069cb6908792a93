package ac.motion.api.internal.sim;

import ac.motion.api.body.Controller;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Presence;
import ac.motion.api.collision.Support;
import ac.motion.api.collision.SweepResult;
import ac.motion.api.entity.Counter;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.space.Angles;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Frame;
import ac.motion.api.space.FrameView;
import ac.motion.api.space.Pose;
import ac.motion.api.space.Position;
import ac.motion.api.space.PositionView;
import org.joml.Vector3f;

/** Sweeps, places and commits. Nothing else writes the position of a body that is in the world. */
public final class Relocation {
    /** A sweep uphill falls short of its goal, so one to a reported position is repeated. */
    private static final int REPORT_SWEEPS = 4;

    private final Simulation sim;
    private final Vector3f reportedVelocity = new Vector3f();
    private final SweepResult result = new SweepResult();
    private final Pose spot = new Pose();

    Relocation(Simulation sim) {
        this.sim = sim;
    }

    /** Sweeps toward a candidate, and tells whether there is a result to commit. If not, the body has only turned. */
    boolean sweep(Body body, Pose candidate, float dt) {
        return sweep(body, candidate, body.motion.support(), dt);
    }

    private boolean sweep(Body body, Pose candidate, Support support, float dt) {
        Pose pose = body.pose;
        float dx = candidate.x() - pose.x();
        float dy = candidate.y() - pose.y();
        float dz = candidate.z() - pose.z();
        boolean moves = Math.abs(dx) >= Frame.EPSILON || Math.abs(dy) >= Frame.EPSILON || Math.abs(dz) >= Frame.EPSILON;
        if (moves && body.sweepable && isInRange(candidate)) {
            align(body, candidate, dx, dy, dz);
            sim.ground.sweep(body, candidate, support, result);
            if (sim.ground.fellBack()) {
                FallbackGround.sweep(body, candidate, support, sim.chain.isInterpolating(body), dt, result);
            }
            if (result.stopped()) {
                body.motion.velocity.zero();
            }
            if (result.status() != SweepResult.Status.FAILED) {
                pose.offsetTo(result.pose(), body.motion.measured).mul(1 / dt);
                return true;
            }
            if (isHeldByNothing(body)) {
                body.motion.footing.clearSliding();
            }
        }
        turnTo(body, candidate);
        body.motion.measured.zero();
        return false;
    }

    /**
     * Head-on, the sliding normal cancels every step before it is tried, and so is never renewed. It would outlast a
     * door that has opened, and keep a body from sliding down a steep face.
     */
    private boolean isHeldByNothing(Body body) {
        boolean hangs = body.motion.inContact() && !body.motion.walkable && !sim.profile.keepsRetailFaults();
        return hangs || (body.touches != null && body.touches.hasOpened());
    }

    /** Applies the latest sweep or placement. Retail: {@code SetPositionInternal}. */
    void commit(Body body) {
        body.pose.set(result.pose());
        if (result.status() == SweepResult.Status.NO_GEOMETRY) {
            sim.ground.unlist(body);
            sim.lifeCycle.setPresence(body, Presence.LOST);
            return;
        }
        Motion motion = body.motion;
        boolean wasInContact = motion.inContact();
        boolean wasWalkable = motion.walkable;
        int stalls = result.footing().stalls();
        int carried = stalls == 0 || stalls >= 3 ? 0 : Math.max(stalls, motion.footing.stalls());
        motion.footing.set(result.footing()).setStalls(carried);
        body.onFallback = sim.ground.fellBack();
        if (!body.onFallback && motion.inContact()) {
            body.groundZ = body.pose.z();
        }
        motion.refreshAcceleration(body.physicsState);
        sim.flight.setWalkable(body, motion.footing.isWalkable());
        motion.accelerating &= !FallbackGround.isSpentMissile(body);
        body.launched = false;
        sim.contacts.report(body, result, wasInContact, motion.walkable && !wasWalkable);
        sim.flight.rebound(body, result, wasWalkable && motion.walkable);
        if (body.onFallback) {
            sim.ground.unlist(body);
        } else {
            sim.ground.list(body);
        }
    }

    /** Puts a body somewhere without travelling there, and tells whether there was room. Retail: {@code SetPosition}. */
    public boolean place(Body body, PositionView at, boolean slide) {
        sim.ground.place(body, at, slide, false, result);
        return takePlacement(body);
    }

    /** Places a body that has just been created. A server has found room for its own entities already. */
    public boolean placeNew(Body body, PositionView at) {
        boolean chosenHere = body.controller == Controller.HOST || body.controller == Controller.REPORTS;
        sim.ground.place(body, at, true, chosenHere, result);
        return takePlacement(body);
    }

    private boolean takePlacement(Body body) {
        if (result.status() == SweepResult.Status.FAILED) {
            sim.contacts.report(body, result, body.motion.inContact(), false);
            sim.flight.rebound(body, result, false);
            return false;
        }
        boolean entering = !body.isPlaced();
        sim.holding.detach(body);
        if (result.status() == SweepResult.Status.DONE) {
            sim.lifeCycle.setPresence(body, Presence.PLACED);
            body.activate(sim.now);
        }
        body.groundZ = body.is(PhysicsState.MISSILE)
                ? Float.NEGATIVE_INFINITY
                : result.pose().z();
        if (entering) {
            enter(body);
        } else {
            commit(body);
        }
        body.cut();
        sim.holding.carry(body);
        return true;
    }

    /** Whether there is room at a position that this host has chosen. Nothing changes. */
    public boolean hasRoom(Body body, PositionView at, boolean slide) {
        if (!isInRange(at)) {
            return false;
        }
        sim.ground.place(body, at, slide, true, result);
        return result.status() != SweepResult.Status.FAILED;
    }

    /** Sweeps a body to where its client says it is, and takes that position's rotation however far it gets. */
    public void sweepTo(Body body, Position to, boolean grounded) {
        noteGround(body, to, grounded);
        reportedVelocity.set(body.motion.measured);
        for (int i = 0; i < REPORT_SWEEPS && body.isPlaced(); i++) {
            spot.set(to).rebase(body.pose.cell());
            if (!sweep(body, spot, grounded ? body.motion.support() : Support.NONE, Float.MAX_VALUE)) {
                break;
            }
            commit(body);
        }
        body.motion.measured.set(reportedVelocity);
        turnTo(body, to);
        sim.holding.carry(body);
    }

    boolean blip(Body body, PositionView to) {
        if (!to.isValid() || !CellId.isValid(to.cell())) {
            throw new IllegalArgumentException("it asked for a blip to " + to + ", which is no position");
        }
        // A server may name a place that no body can be in. That is no fault of the plugin that follows it.
        boolean placed = isInRange(to) && place(body, to, true);
        if (placed) {
            sim.tally.count(Counter.BLIPS);
            sim.notices.blipped(body.entity);
        }
        return placed;
    }

    void turnTo(Body body, float heading) {
        body.pose.setHeading(heading);
    }

    private void turnTo(Body body, FrameView rotation) {
        body.pose.setRotation(rotation);
        if (rotation.qx() != 0 || rotation.qy() != 0) {
            sim.ground.tilted(body);
        }
    }

    /** Keeps the fallback ground and the prediction up to date with an accepted server position. */
    public void noteServerPosition(Body body, PositionUpdate update) {
        noteGround(body, update.position(), update.grounded());
        if (body.reckoning != null) {
            body.reckoning.observe(update.position(), update.velocity(), sim.now);
        }
    }

    private void noteGround(Body body, Position position, boolean grounded) {
        if (body.groundZ != Float.NEGATIVE_INFINITY) {
            body.groundZ = grounded ? position.z() : Math.min(body.groundZ, position.z());
        }
        boolean indoors = CellId.isInterior(position.cell());
        if (body.onFallback && (indoors || CellId.isInterior(body.pose.cell()))) {
            // With no rooms to search, only the server knows which cell a body is in.
            spot.set(body.pose).rebase(position.cell());
            if (indoors ? isInRange(spot) : spot.normalizeOutdoors()) {
                body.pose.set(spot);
            }
        }
    }

    /** Takes a body out of its cell. Its velocity and its managers are left alone. */
    void leave(Body body) {
        sim.contacts.endAll(body);
        sim.ground.unlist(body);
        sim.flight.clearFooting(body);
        body.motion.measured.zero();
        body.interpreter.requests().abandon();
        body.pose.setCell(CellId.NOWHERE);
        body.wantsSolid = false;
    }

    /** A body that appears on the ground has not landed there, and is first seen with its transitions over. */
    private void enter(Body body) {
        if (result.footing().isWalkable() && !body.motion.walkable) {
            body.motion.footing.set(result.footing());
            body.motion.walkable = true;
            body.pose.set(result.pose());
            sim.flight.hitGround(body);
        }
        commit(body);
        body.interpreter.requests().flush();
    }

    private static void align(Body body, Frame candidate, float dx, float dy, float dz) {
        Vector3f velocity = body.motion.velocity;
        if (body.is(PhysicsState.ALIGN_PATH)) {
            candidate.face(dx, dy, dz);
        } else if (body.is(PhysicsState.SLEDDING) && body.motion.hasVelocity()) {
            candidate.setHeading(Angles.heading(velocity.x, velocity.y));
        }
    }

    private static boolean isInRange(FrameView frame) {
        return Math.max(Math.abs(frame.x()), Math.max(Math.abs(frame.y()), Math.abs(frame.z())))
                <= Position.MAX_COORDINATE;
    }
}
