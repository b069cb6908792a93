package ac.motion.acceptance.routes;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.WorldBuilder;
import ac.motion.api.body.Controller;
import ac.motion.api.body.Trait;
import ac.motion.api.command.MotionResult;
import ac.motion.api.command.MoveParameters;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Counter;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.WorldListener;
import ac.motion.api.event.Spawn;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Position;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;

/** A world in which bodies are sent on their ways, and which keeps the results of their orders. */
final class Trip implements WorldListener, AutoCloseable {
    static final int CREATURE = 0x02000002;
    static final int PROPS = 0xA8B40001;
    static final double TICK = 1.0 / 25;

    /** In the dungeon: the middle of the room, the foot of the ledge, and the top of it. */
    static final Position ROOM = Position.of(0x01AB0100, 10, -10, 0.005f, 0);

    static final Position HALL = Position.of(0x01AB0105, 10, -36.5f, -1.995f, 0);
    static final Position LEDGE = Position.of(0x01AB0105, 27, -36.5f, 3.005f, 0);

    /** The building's doorway is in its east wall. */
    static final Position IN_BUILDING = Position.of(0xA8B40101, 131, 134, 20.005f, 0);

    static final Position BEHIND_BUILDING = amongProps(121, 132);

    final MotionWorld world;
    private final Map<Integer, List<MotionResult>> results = new HashMap<>();

    Trip() {
        this(Fixtures.world(Profile.RETAIL));
    }

    Trip(WorldBuilder builder) {
        world = builder.listener(this).build();
    }

    static Position amongProps(float x, float y) {
        return Fixtures.at(PROPS, x, y, 20.005f, 0);
    }

    static Movement running(Movement order) {
        return withFlags(order, MoveParameters.CAN_CHARGE);
    }

    static Movement withFlags(Movement order, int flags) {
        MoveParameters parameters = order.parameters();
        return order.toBuilder()
                .parameters(
                        parameters.toBuilder().flags(parameters.flags() | flags).build())
                .build();
    }

    Entity monster(int id, Position at) {
        return world.spawn(Fixtures.human(id, at).controller(Controller.HOST).build());
    }

    /** A closed door, 2 m wide at scale 1. At heading 0 it bars the way north. */
    Entity door(int id, Position at, float scale) {
        return world.spawn(Spawn.builder(id)
                .setup(0x02000015)
                .position(at)
                .scale(scale)
                .physicsState(0x10008)
                .traits(Set.of(Trait.PLACED_AS_IS))
                .build());
    }

    void run(double seconds) {
        runUntil(seconds, () -> false);
    }

    /** Returns the seconds that it took, or infinity if it did not come about in time. */
    double runUntil(double mostSeconds, BooleanSupplier condition) {
        for (int tick = 0; tick * TICK < mostSeconds; tick++) {
            if (condition.getAsBoolean()) {
                return tick * TICK;
            }
            world.advance(TICK);
        }
        return Double.POSITIVE_INFINITY;
    }

    double finish(Entity walker, double mostSeconds) {
        return runUntil(mostSeconds, () -> !walker.hasOrder());
    }

    List<MotionResult> resultsOf(Entity entity) {
        return results.computeIfAbsent(entity.id(), id -> new ArrayList<>());
    }

    @Override
    public void orderFinished(Entity entity, MotionResult result) {
        resultsOf(entity).add(result);
    }

    @Override
    public void close() {
        assertThat(world.counters().get(Counter.PLUGIN_FAULTS)).isZero();
        world.close();
    }
}
