package ac.motion.acceptance.orders;

import ac.motion.acceptance.animation.HandMadeTable;
import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.WorldBuilder;
import ac.motion.api.command.MotionResult;
import ac.motion.api.command.MoveParameters;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Counter;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.WorldListener;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Position;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.Assertions;

/** A world with one entity to give orders to, which keeps their results. */
final class Errand implements WorldListener, AutoCloseable {
    static final int WALKER = 1;
    static final int TARGET = 2;

    /** Where {@link #onExampleTable} starts, on both axes. */
    static final float ORIGIN = 30;

    final MotionWorld world;
    final Entity walker;
    final List<MotionResult> results = new ArrayList<>();

    Errand(WorldBuilder builder, Position start) {
        world = builder.listener(this).build();
        walker = world.spawn(Fixtures.human(WALKER, start).build());
    }

    static Errand onExampleTable(Profile profile) {
        return new Errand(HandMadeTable.world(profile, HandMadeTable.example()), place(0, 0));
    }

    static Position place(float x, float y) {
        return Fixtures.flat(ORIGIN + x, ORIGIN + y, 0);
    }

    static MoveParameters.Builder flags(int extra) {
        return MoveParameters.builder().flags(MoveParameters.DEFAULT_FLAGS | extra);
    }

    Entity spawnTarget(Position position) {
        return world.spawn(Fixtures.human(TARGET, position).build());
    }

    void send(Movement movement) {
        world.apply(MovementUpdate.of(WALKER, movement));
    }

    void send(Movement order, MoveParameters.Builder parameters) {
        send(order.toBuilder().parameters(parameters.build()).build());
    }

    void tick(int ticks) {
        Fixtures.tick(world, ticks);
    }

    /** Runs until the order ends, which must be within a minute, and gives the number of ticks. */
    int finish() {
        int ticks = 0;
        for (; walker.hasOrder(); ticks++) {
            Assertions.assertThat(ticks).as("ticks spent on the order").isLessThan(60 * 16);
            tick(1);
        }
        return ticks;
    }

    @Override
    public void orderFinished(Entity entity, MotionResult result) {
        if (entity.id() == WALKER) {
            results.add(result);
        }
    }

    @Override
    public void close() {
        Assertions.assertThat(world.counters().get(Counter.PLUGIN_FAULTS)).isZero();
        world.close();
    }
}
