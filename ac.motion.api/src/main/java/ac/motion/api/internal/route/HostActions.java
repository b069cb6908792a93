package ac.motion.api.internal.route;

import ac.motion.api.body.Controller;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.command.HoldKey;
import ac.motion.api.command.MotionResult;
import ac.motion.api.entity.Outcome;
import ac.motion.api.event.Launch;
import ac.motion.api.event.Perform;
import ac.motion.api.event.Place;
import ac.motion.api.event.Stamp;
import ac.motion.api.internal.check.Require;
import ac.motion.api.internal.interpreter.Interpreter;
import ac.motion.api.internal.sim.Body;
import ac.motion.api.internal.sim.Motion;
import ac.motion.api.internal.sim.Simulation;
import ac.motion.api.space.Frame;
import ac.motion.api.space.Pose;
import ac.motion.api.space.Position;
import java.util.SplittableRandom;
import org.joml.Vector3f;

/** Applies what only a host asks for. */
final class HostActions {
    private static final int AIM_ROUNDS = 4;

    private final Simulation sim;
    private final Updates updates;

    HostActions(Simulation sim, Updates updates) {
        this.sim = sim;
        this.updates = updates;
    }

    /** Nothing changes unless there is room. */
    Outcome place(Body body, Place place) {
        SplittableRandom random = new SplittableRandom(place.seed());
        float range = place.scatterAttempts() == 0 ? 0 : place.scatterRange();
        Pose spot = new Pose();
        for (int i = 0; i < Math.max(1, place.scatterAttempts()); i++) {
            spot.set(place.position()).translate(shift(random, range), shift(random, range), 0);
            if (sim.mover().hasRoom(body, spot, place.slide())) {
                boolean teleports = body.isPlaced();
                if (teleports) {
                    body.stamps().increment(Stamp.TELEPORT);
                }
                if (!body.ballisticVelocity().equals(Require.ZERO)
                        || !body.ballisticOmega().equals(Require.ZERO)) {
                    // A client keeps both through a teleport, unless it is told.
                    body.stamps().increment(Stamp.VECTOR);
                }
                sim.flight().setVectors(body, Require.ZERO, Require.ZERO);
                updates.teleport(body, Position.copyOf(spot), teleports);
                if (body.controller() == Controller.KEYS) {
                    // A teleport's leash waits for a server's next position, and there may be no server.
                    sim.chain().unconstrain(body);
                }
                return Outcome.APPLIED;
            }
        }
        return Outcome.NO_ROOM;
    }

    /** Aims at where the middle of the target will be if it keeps its velocity, and allows for the drop. */
    Outcome launch(Body missile, Launch launch) {
        Body target = sim.roster().find(launch.target());
        if (target == null || !target.isPlaced() || !missile.isPlaced() || target.equals(missile)) {
            return Outcome.REFUSED;
        }
        Vector3f drift = target.entity().measuredVelocity(new Vector3f());
        Vector3f aim = new Vector3f();
        float seconds = 0;
        for (int i = 0; i < AIM_ROUNDS; i++) {
            missile.position().offsetTo(target.position(), aim);
            aim.add(
                    drift.x * seconds,
                    drift.y * seconds,
                    drift.z * seconds + target.entity().height() / 2);
            seconds = Math.max(
                    Frame.EPSILON, (float) Math.sqrt(aim.x * aim.x + aim.y * aim.y + aim.z * aim.z) / launch.speed());
        }
        aim.mul(1 / seconds);
        if ((missile.physicsState() & PhysicsState.GRAVITY) != 0) {
            aim.z -= Motion.GRAVITY * seconds / 2;
        }
        sim.states().setPhysicsState(missile, missile.physicsState() | Body.MISSILE_BITS);
        missile.aimAt(target.id());
        Pose start = new Pose().set(missile.position());
        start.face(aim.x, aim.y, aim.z);
        // Placed anew as a missile, it loses its hold on the ground.
        sim.mover().place(missile, start, true);
        sim.flight().setVectors(missile, aim, Require.ZERO);
        missile.stamps().increment(Stamp.VECTOR);
        return Outcome.APPLIED;
    }

    /**
     * Takes a reporting player out of its client's hands, as any order does. Its keys are let go here, since that
     * client would take them for the server's will, and resumes by itself those that are still held.
     */
    Outcome perform(Body body, Perform perform) {
        Interpreter interpreter = body.interpreter();
        boolean takesOver = body.controller() == Controller.REPORTS && interpreter.isAutonomous();
        if (takesOver) {
            interpreter.setAutonomous(false);
            interpreter.adopt(interpreter.played().atRest());
        }
        if (carryOut(body, perform) != MotionResult.SUCCESS) {
            if (takesOver) {
                interpreter.setAutonomous(true);
                interpreter.reapply();
            }
            return Outcome.REFUSED;
        }
        if (body.controller() == Controller.REPORTS) {
            body.stamps().increment(Stamp.SERVER_CONTROL);
        }
        return Outcome.APPLIED;
    }

    /** Retail: {@code PerformMovement}. */
    private MotionResult carryOut(Body body, Perform perform) {
        Interpreter interpreter = body.interpreter();
        body.activate(sim.now());
        MotionResult result = switch (perform.kind()) {
            case START ->
                interpreter.startRaw(
                        perform.command(),
                        perform.speed(),
                        HoldKey.CURRENT,
                        perform.command().isAction() ? interpreter.nextActionStamp() : 0);
            case STOP -> interpreter.stopRaw(perform.command());
            case STOP_ALL -> {
                sim.orders().stopCompletely(body);
                yield MotionResult.SUCCESS;
            }
        };
        interpreter.requests().finishIdle();
        return result;
    }

    /** What was following the server would hold back a body that this host now moves. */
    Outcome control(Body body, Controller controller) {
        if (controller != body.controller()) {
            sim.chain().stopInterpolating(body);
            sim.chain().unconstrain(body);
            sim.roster().setController(body, controller);
        }
        return Outcome.APPLIED;
    }

    private static float shift(SplittableRandom random, float range) {
        return (float) ((2 * random.nextDouble() - 1) * range);
    }
}
