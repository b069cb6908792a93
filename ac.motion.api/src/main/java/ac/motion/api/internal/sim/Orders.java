package ac.motion.api.internal.sim;

import ac.motion.api.command.MotionResult;
import ac.motion.api.command.Movement;
import ac.motion.api.internal.plugin.Opened;
import ac.motion.api.space.CellId;
import ac.motion.api.spi.PerEntity;
import ac.motion.api.spi.Steering;
import ac.motion.api.spi.TargetReport;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Prepares orders for the driver, and makes every call into a body's steering. */
public final class Orders {
    private final Simulation sim;

    Orders(Simulation sim) {
        this.sim = sim;
    }

    /** Gives an order to a body whose last one has been cancelled. Returns false if nothing can carry it out. */
    public boolean give(Body body, Movement order) {
        Opened<PerEntity<Steering>> driver = sim.plugins.driver();
        if (driver == null) {
            sim.warnings.warnOnce("Orders to move or turn are ignored, because ac.motion.moveto is absent.");
            return false;
        }
        body.activate(sim.now);
        if (!order.isSound()) {
            sim.warnings.warnOnce("An order with a value that is not finite or not possible has been ended at once.");
            return endAtOnce(body, MotionResult.FAILED);
        }
        if (order.kind() == Movement.Kind.MOVE_TO_ENTITY || order.kind() == Movement.Kind.MOVE_TO_POSITION) {
            body.interpreter.rememberRunRate(order.runRate());
        }
        Body target = sim.roster.find(order.target());
        Body goal = target == null || target.root().pose.cell() == CellId.NOWHERE ? null : target.root();
        Movement resolved = goal == null ? withoutTarget(order) : aimedAt(goal, order);
        if (resolved == null) {
            return endAtOnce(body, MotionResult.NO_SUCH_TARGET);
        }
        try {
            if (body.steering == null) {
                body.steering = driver.instance().create();
            }
            body.order = resolved;
            body.steering.begin(
                    body.access,
                    resolved,
                    target == null ? 0 : target.entity.radius(),
                    target == null ? 0 : target.entity.height());
        } catch (RuntimeException e) {
            abandon(body, e);
        }
        return true;
    }

    public void cancel(Body body, MotionResult reason) {
        tell(body, reason, Steering::cancel);
    }

    /** Ends any order, stops every motion, and finishes what that leaves idle. Retail: {@code StopCompletely}. */
    public void stopCompletely(Body body) {
        cancel(body, MotionResult.INTERRUPTED);
        body.access.stopMotions();
    }

    void steer(Body body) {
        tell(body, body, (steering, access, unused) -> steering.steer(access));
    }

    void hitGround(Body body) {
        tell(body, body, (steering, access, unused) -> steering.hitGround(access));
    }

    void targetReported(Body body, TargetReport report) {
        tell(body, report, Steering::targetReported);
    }

    private <A> void tell(Body body, A argument, Call<A> call) {
        Steering steering = body.steering;
        try {
            if (steering != null && steering.isActive()) {
                call.make(steering, body.access, argument);
            }
        } catch (RuntimeException e) {
            abandon(body, e);
        }
    }

    private void abandon(Body body, RuntimeException cause) {
        sim.warnings.pluginFailed(Objects.requireNonNull(sim.plugins.driver()).id(), cause);
        body.steering = null;
        sim.targets.stopWatching(body);
        endAtOnce(body, MotionResult.FAILED);
    }

    private boolean endAtOnce(Body body, MotionResult result) {
        body.interpreter.stopCompletely();
        sim.notices.orderFinished(body.entity, result);
        return true;
    }

    private static Movement aimedAt(Body goal, Movement order) {
        return order.target() == goal.id()
                ? order
                : order.toBuilder().target(goal.id()).build();
    }

    /** What is left of an order whose target is unknown, if anything. */
    private static @Nullable Movement withoutTarget(Movement order) {
        Float heading = order.targetHeading();
        return switch (order.kind()) {
            case MOVE_TO_ENTITY ->
                order.destination() == null
                        ? null
                        : Movement.builder(Movement.Kind.MOVE_TO_POSITION)
                                .destination(order.destination())
                                .parameters(order.parameters())
                                .runRate(order.runRate())
                                .build();
            case TURN_TO_ENTITY ->
                heading == null
                        ? null
                        : Movement.builder(Movement.Kind.TURN_TO_HEADING)
                                .parameters(order.parameters().toBuilder()
                                        .desiredHeading(heading)
                                        .build())
                                .build();
            default -> order;
        };
    }

    private interface Call<A> {
        void make(Steering steering, PluginAccess access, A argument);
    }
}
