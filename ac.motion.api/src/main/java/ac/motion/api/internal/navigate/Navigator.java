package ac.motion.api.internal.navigate;

import ac.motion.api.command.MotionResult;
import ac.motion.api.command.Movement;
import ac.motion.api.space.Position;
import ac.motion.api.spi.Steering;
import ac.motion.api.spi.SteeringContext;
import ac.motion.api.spi.TargetReport;
import ac.motion.api.state.StateHash;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The steering of a body that is told to navigate. On arrival it hands the order to the body's plain steering, which makes
 * the last turn and sticks as it would after any walk.
 */
final class Navigator implements Steering {
    private final Navigation navigation;
    private final Steering plain;
    private @Nullable Travel travel;

    Navigator(Navigation navigation, Steering plain) {
        this.navigation = navigation;
        this.plain = plain;
    }

    /** The steering that carries out the body's other orders. */
    Steering plain() {
        return plain;
    }

    /** The travel under way, or null once the order has ended or has been handed on. */
    @Nullable
    Travel travel() {
        return travel;
    }

    @Override
    public void begin(SteeringContext body, Movement order, float targetRadius, float targetHeight) {
        boolean toEntity = order.kind() == Movement.Kind.MOVE_TO_ENTITY;
        Mission mission = new Mission(
                order, toEntity ? targetRadius : 0, toEntity ? targetHeight : 0, Position.copyOf(body.position()));
        Travel begun = new Travel(navigation, mission, body);
        travel = begun;
        body.stopMotions();
        if (toEntity) {
            body.watch(order.target(), Travel.WATCH_RADIUS, 0);
        } else {
            begun.moveGoal(
                    body, navigation.terrain.onGround(Objects.requireNonNull(order.destination()), body.mover()));
        }
        if (body.onWalkable()) {
            begun.way.keepPlanned(body);
        }
    }

    @Override
    public void steer(SteeringContext body) {
        Travel present = travel;
        if (present == null) {
            plain.steer(body);
            return;
        }
        MotionResult result = present.step(body);
        if (result == MotionResult.SUCCESS && forget(body)) {
            Mission mission = present.mission;
            plain.begin(body, mission.ending(), mission.targetRadius(), mission.targetHeight());
        } else if (result != null) {
            end(body, result);
        }
    }

    @Override
    public void targetReported(SteeringContext body, TargetReport report) {
        if (travel == null) {
            plain.targetReported(body, report);
        } else if (report.target() == travel.mission.target() && report.isPresent()) {
            travel.moveGoal(body, report.position());
        } else if (report.target() == travel.mission.target()) {
            end(body, MotionResult.TARGET_GONE);
        }
    }

    @Override
    public void hitGround(SteeringContext body) {
        if (travel == null) {
            plain.hitGround(body);
        } else {
            travel.land(body);
        }
    }

    @Override
    public void cancel(SteeringContext body, MotionResult reason) {
        if (travel == null) {
            plain.cancel(body, reason);
        } else {
            end(body, reason);
        }
    }

    @Override
    public boolean isActive() {
        return travel != null || plain.isActive();
    }

    @Override
    public float distanceLeft() {
        return travel == null ? plain.distanceLeft() : (float) travel.way.metresLeft();
    }

    /** As for a plain order, the first second without progress does not count. */
    @Override
    public double stalledSeconds(double now) {
        return travel == null ? plain.stalledSeconds(now) : Math.max(0, travel.way.secondsWithoutProgress(now) - 1);
    }

    @Override
    public Navigator copy() {
        Navigator copy = navigation.navigator(plain.copy());
        copy.travel = travel == null ? null : new Travel(travel);
        return copy;
    }

    @Override
    public void hash(StateHash hash) {
        plain.hash(hash);
        if (travel != null) {
            travel.hash(hash);
        }
    }

    private void end(SteeringContext body, MotionResult result) {
        if (forget(body)) {
            body.stopMotions();
            body.finished(result);
        }
    }

    /**
     * Returns false if the order has ended already: any key can finish an action, which calls back to cancel it. For the
     * same reason it is forgotten before its keys are let go.
     */
    private boolean forget(SteeringContext body) {
        Travel ended = travel;
        travel = null;
        if (ended != null) {
            ended.halt(body);
            if (ended.mission.target() != 0) {
                body.stopWatching();
            }
        }
        return ended != null;
    }
}
