package ac.motion.api.internal.sim;

import ac.motion.api.asset.AnimationHook;
import ac.motion.api.body.Controller;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.MotionResult;
import ac.motion.api.internal.interpreter.InterpretedBody;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Connects an interpreter to its body. */
final class InterpreterLink implements InterpretedBody {
    private final Simulation sim;
    private final Body body;

    InterpreterLink(Simulation sim, Body body) {
        this.sim = sim;
        this.body = body;
    }

    @Override
    public boolean isCreature() {
        return body.creature;
    }

    @Override
    public boolean isUnsupported() {
        return body.needsGround() && !body.isOnGround();
    }

    @Override
    public boolean isInCell() {
        return body.isPlaced();
    }

    @Override
    public Controller controller() {
        return body.controller;
    }

    @Override
    public void cancelOrder() {
        sim.orders.cancel(body, MotionResult.INTERRUPTED);
    }

    @Override
    public void hookFired(AnimationHook hook) {
        sim.states.applyHook(body, hook);
        sim.notices.hookFired(body.entity, hook);
    }

    @Override
    public void motionFinished(MotionCommand command, boolean played) {
        if (command.isAction()) {
            sim.chain.unstick(body);
        }
        sim.notices.motionFinished(body.entity, command, played);
    }

    @Override
    public void animatorFailed(@Nullable RuntimeException cause) {
        String animator = Objects.requireNonNull(sim.plugins.animator()).id();
        if (cause == null) {
            sim.warnings.pluginWroteNonsense(animator);
        } else {
            sim.warnings.pluginFailed(animator, cause);
        }
    }
}
