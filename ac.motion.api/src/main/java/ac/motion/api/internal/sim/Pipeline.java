package ac.motion.api.internal.sim;

import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Presence;
import ac.motion.api.collision.Support;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Frame;
import ac.motion.api.space.Pose;
import org.jspecify.annotations.Nullable;

/** Takes a body from the time that it has reached to the present. Every entity goes through the same steps. */
public final class Pipeline {
    /** The shortest tick, in seconds. Retail: MinQuantum. */
    public static final double MIN_QUANTUM = 1.0 / 30;

    /** A body that is further behind than this loses the time. Retail: HugeQuantum. */
    public static final double HUGE_QUANTUM = 2;

    /** Keeps a tick of exactly the longest substep from being split by rounding. */
    private static final double ROUNDING = 1e-7;

    private final Simulation sim;
    private final Drive drive;
    private final Frame offset = new Frame();
    private final Pose candidate = new Pose();

    Pipeline(Simulation sim) {
        this.sim = sim;
        drive = new Drive(sim);
    }

    /** Retail: {@code update_object}. */
    void update(Body body, @Nullable Body viewer) {
        if (body.presence != Presence.PLACED) {
            body.active = false;
            return;
        }
        body.cut();
        body.viewerDistance =
                viewer == null || viewer.pose.cell() == CellId.NOWHERE ? 0 : body.pose.distanceTo(viewer.pose);
        if (body.viewerDistance > Simulation.ACTIVITY_RADIUS || body.is(PhysicsState.FROZEN) || sim.isAsleep(body)) {
            body.rest();
            return;
        }
        body.activate(sim.now);
        body.previousTime = body.updateTime;
        slice(body);
        sim.physicsClock = sim.now;
        if (!body.children.isEmpty()) {
            sim.holding.carry(body);
        }
    }

    private void slice(Body body) {
        double left = sim.now - body.updateTime;
        float longest = sim.profile.maxQuantum();
        boolean sliced = false;
        if (left <= Frame.EPSILON || left > HUGE_QUANTUM) {
            body.updateTime = sim.now;
            return;
        }
        for (; left > longest + ROUNDING; left -= longest) {
            sliced = true;
            runUntil(body, body.updateTime + longest, longest);
        }
        // A short rest after slicing is carried over to the next tick.
        if (!sliced || left > MIN_QUANTUM) {
            runUntil(body, sim.now, (float) left);
        }
    }

    private void runUntil(Body body, double end, float dt) {
        body.updateTime = end;
        sim.physicsClock = end;
        if (body.active && body.presence == Presence.PLACED) {
            begin(body, dt);
            substep(body, dt);
            finish(body, dt);
        }
    }

    /** The six steps. Retail: {@code UpdateObjectInternal}. */
    private void substep(Body body, float dt) {
        animate(body, dt); // 1
        sim.chain.adjust(body, offset, dt); // 2
        drive.separate(body, offset, dt);
        candidate.set(body.pose).combine(offset); // 3
        integrate(body, dt); // 4
        body.interpreter.requests().runHooks();
        if (sim.mover.sweep(body, candidate, dt)) { // 5
            sim.mover.commit(body); // 6
        }
    }

    private void begin(Body body, float dt) {
        if (body.wantsSolid || body.scaleSeconds > 0) {
            sim.states.continueHooks(body, dt);
        }
        body.motion.jumped = false;
        if (body.launched && sim.profile.keepsJumps() && body.motion.support() == Support.NONE) {
            // The jumper's own client has gravity and no footsteps from the first substep.
            sim.flight.setWalkable(body, false);
        }
    }

    private void animate(Body body, float dt) {
        offset.setIdentity();
        if (body.is(PhysicsState.HIDDEN)) {
            body.stopDrive();
            return;
        }
        body.interpreter.requests().advance(dt, offset);
        offset.scaleOrigin(body.motion.walkable ? body.scale : 0);
        drive.add(body, offset, dt);
    }

    private void integrate(Body body, float dt) {
        if (!body.is(PhysicsState.HIDDEN)) {
            drive.integrate(body, candidate, dt);
            body.motion.integrate(candidate, dt, body.friction, body.is(PhysicsState.SLEDDING));
        }
    }

    /** The managers' turn. A command given here first moves the body in the next substep. */
    private void finish(Body body, float dt) {
        if (body.watch != null) {
            sim.targets.poll(body);
        }
        sim.orders.steer(body);
        body.interpreter.requests().finishIdle();
        sim.chain.endSubstep(body, dt);
    }
}
