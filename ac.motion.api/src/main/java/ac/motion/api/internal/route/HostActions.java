package ac.motion.api.internal.route;

import ac.motion.api.body.Controller;
import ac.motion.api.command.HoldKey;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.MotionResult;
import ac.motion.api.entity.Outcome;
import ac.motion.api.event.Perform;
import ac.motion.api.event.Place;
import ac.motion.api.event.Stamp;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Clock;
import ac.motion.api.internal.check.Require;
import ac.motion.api.internal.control.Policies;
import ac.motion.api.internal.interpreter.Interpreter;
import ac.motion.api.internal.managers.Contributors;
import ac.motion.api.internal.managers.Orders;
import ac.motion.api.internal.physics.Flight;
import ac.motion.api.internal.step.Relocation;
import ac.motion.api.space.Pose;
import ac.motion.api.space.Position;
import java.util.SplittableRandom;

/** Applies what only a host asks for: a placement, a motion, and a change of controller. */
public final class HostActions {
    private final Relocation relocation;
    private final Teleports teleports;
    private final Flight flight;
    private final Orders orders;
    private final Contributors contributors;
    private final Policies policies;
    private final Clock clock;

    public HostActions(
            Relocation relocation,
            Teleports teleports,
            Flight flight,
            Orders orders,
            Contributors contributors,
            Policies policies,
            Clock clock) {
        this.relocation = relocation;
        this.teleports = teleports;
        this.flight = flight;
        this.orders = orders;
        this.contributors = contributors;
        this.policies = policies;
        this.clock = clock;
    }

    /** Nothing changes unless there is room. */
    Outcome place(Body body, Place place) {
        SplittableRandom random = new SplittableRandom(place.seed());
        float range = place.scatterAttempts() == 0 ? 0 : place.scatterRange();
        Pose spot = new Pose();
        for (int i = 0; i < Math.max(1, place.scatterAttempts()); i++) {
            spot.set(place.position()).translate(shift(random, range), shift(random, range), 0);
            if (relocation.hasRoom(body, spot, place.slide())) {
                placeAtRest(body, Position.copyOf(spot));
                return Outcome.APPLIED;
            }
        }
        return Outcome.NO_ROOM;
    }

    /**
     * Takes a reporting player out of its client's hands, as any order does. Its keys are let go here, since that
     * client would take them for the server's will, and resumes by itself those that are still held.
     */
    Outcome perform(Body body, Perform perform) {
        Interpreter interpreter = body.interpreter();
        boolean hasOwnClient = Policies.of(body).hasOwnClient();
        boolean takesOver = hasOwnClient && interpreter.isAutonomous();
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
        if (hasOwnClient) {
            body.stamps().increment(Stamp.SERVER_CONTROL);
        }
        return Outcome.APPLIED;
    }

    /** What was following the server would hold back a body that this host now moves. */
    Outcome control(Body body, Controller controller) {
        if (controller != body.controller()) {
            contributors.stopInterpolating(body);
            contributors.unconstrain(body);
            policies.assign(body, controller);
        }
        return Outcome.APPLIED;
    }

    private void placeAtRest(Body body, Position at) {
        boolean isTeleport = body.isPlaced();
        if (isTeleport) {
            body.stamps().increment(Stamp.TELEPORT);
        }
        if (!body.ballisticVelocity().equals(Require.ZERO)
                || !body.ballisticOmega().equals(Require.ZERO)) {
            // A client keeps both through a teleport, unless it is told.
            body.stamps().increment(Stamp.VECTOR);
        }
        flight.setVectors(body, Require.ZERO, Require.ZERO);
        teleports.teleport(body, at, isTeleport);
        Policies.of(body).afterHostPlacement(body);
    }

    /** Retail: {@code PerformMovement}. */
    private MotionResult carryOut(Body body, Perform perform) {
        Interpreter interpreter = body.interpreter();
        body.activate(clock.now());
        if (perform.kind() == Perform.Kind.START && perform.command().equals(MotionCommand.DEAD) && !body.isDead()) {
            // The dead cannot let go of a turn or a sidestep, which would then outlast death.
            orders.stopCompletely(body);
        }
        MotionResult result = switch (perform.kind()) {
            case START ->
                interpreter.startRaw(
                        perform.command(),
                        perform.speed(),
                        HoldKey.CURRENT,
                        perform.command().isAction() ? interpreter.nextActionStamp() : 0);
            case STOP -> interpreter.stopRaw(perform.command());
            case STOP_ALL -> {
                orders.stopCompletely(body);
                yield MotionResult.SUCCESS;
            }
        };
        interpreter.requests().finishIdle();
        return result;
    }

    private static float shift(SplittableRandom random, float range) {
        return (float) ((2 * random.nextDouble() - 1) * range);
    }
}
