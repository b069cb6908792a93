package ac.motion.api.internal.managers;

import ac.motion.api.command.MotionResult;
import ac.motion.api.command.Movement;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Pilot;
import ac.motion.api.internal.body.Roster;
import ac.motion.api.internal.body.Watch;
import ac.motion.api.internal.navigate.Navigation;
import ac.motion.api.internal.notice.Warnings;
import ac.motion.api.internal.plugin.Opened;
import ac.motion.api.space.CellId;
import ac.motion.api.spi.PerEntity;
import ac.motion.api.spi.Steering;
import ac.motion.api.state.SavedValues;
import org.jspecify.annotations.Nullable;

/** Checks an order, resolves its target, and hands it to the body's steering. */
public final class NewOrders {
    private static final String STEERING = "steering";

    private final @Nullable Opened<PerEntity<Steering>> driver;
    private final Navigation navigation;
    private final Orders orders;
    private final PluginRequests requests;
    private final Roster roster;
    private final Warnings warnings;

    public NewOrders(
            @Nullable Opened<PerEntity<Steering>> driver,
            Navigation navigation,
            Orders orders,
            PluginRequests requests,
            Roster roster,
            Warnings warnings) {
        this.driver = driver;
        this.navigation = navigation;
        this.orders = orders;
        this.requests = requests;
        this.roster = roster;
        this.warnings = warnings;
    }

    /** Gives an order to a body whose last one has been cancelled. Returns false if nothing can carry it out. */
    public boolean give(Body body, Movement order) {
        return give(body, order, null);
    }

    /** As {@link #give}, for a saved order. The body is doing what it did then. */
    public boolean resume(Body body, Movement order, SavedValues progress) {
        return give(body, order, progress);
    }

    /** Notes how far a body has got with its order. */
    public void save(Body body, SavedValues progress) {
        Pilot pilot = body.pilot();
        if (driver != null && pilot != null) {
            SavedValues own = progress.section(STEERING);
            driver.guard().run(pilot, own, (saved, values) -> saved.steering().save(saved.context(), values));
            exchangeWatch(body, progress);
        }
    }

    private static void exchangeWatch(Body body, SavedValues progress) {
        Watch watch = body.watchIfAny();
        if (watch != null && watch.watched() != null) {
            watch.exchangeReport(progress.section("target"));
        }
    }

    private boolean give(Body body, Movement order, @Nullable SavedValues progress) {
        if (driver == null) {
            warnings.warnOnce("Orders to move or turn are ignored, because ac.motion.moveto is absent.");
            return false;
        }
        body.activate(requests.now());
        if (!order.isSound()) {
            warnings.warnOnce("An order with a value that is not finite or not possible has been ended at once.");
            orders.endAtOnce(body, MotionResult.FAILED);
            return true;
        }
        if (order.kind() == Movement.Kind.MOVE_TO_ENTITY || order.kind() == Movement.Kind.MOVE_TO_POSITION) {
            body.interpreter().rememberRunRate(order.runRate());
        }
        Body target = roster.find(order.target());
        Body goal = target == null || target.root().position().cell() == CellId.NOWHERE ? null : target.root();
        Movement resolved = goal == null ? withoutTarget(order) : aimedAt(goal, order);
        if (resolved == null) {
            orders.endAtOnce(body, MotionResult.NO_SUCH_TARGET);
        } else {
            begin(
                    body,
                    navigation.admit(resolved, body.id()),
                    target == null ? 0 : target.radius(),
                    target == null ? 0 : target.height(),
                    resolved.kind() == order.kind() ? progress : null,
                    driver);
        }
        return true;
    }

    private void begin(
            Body body,
            Movement order,
            float radius,
            float height,
            @Nullable SavedValues progress,
            Opened<PerEntity<Steering>> from) {
        if (body.pilot() == null) {
            Steering steering = from.guard().create(from.instance()::create);
            if (steering == null) {
                orders.abandon(body);
                return;
            }
            body.setPilot(new Pilot(steering, new SteeringView(body, requests), order));
        }
        orders.tell(body, order, (pilot, given) -> {
            pilot.take(given, navigation.steeringFor(given, pilot.steering()));
            Steering steering = pilot.steering();
            if (progress != null
                    && steering.resume(pilot.context(), given, radius, height, progress.section(STEERING))) {
                exchangeWatch(body, progress);
            } else {
                steering.begin(pilot.context(), given, radius, height);
            }
        });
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
                                .navigates(order.navigates())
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
}
