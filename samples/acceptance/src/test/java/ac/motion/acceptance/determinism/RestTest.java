package ac.motion.acceptance.determinism;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.WorldBuilder;
import ac.motion.api.asset.Animation;
import ac.motion.api.asset.AnimationHook;
import ac.motion.api.asset.AnimationRange;
import ac.motion.api.asset.HookType;
import ac.motion.api.asset.MotionData;
import ac.motion.api.asset.MotionTable;
import ac.motion.api.asset.TableSource;
import ac.motion.api.body.Controller;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.Sleep;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.Stick;
import ac.motion.api.event.Viewer;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Position;
import ac.motion.api.spi.Animator;
import ac.motion.api.spi.MotionTableProvider;
import ac.motion.api.spi.Playback;
import ac.motion.api.spi.Playbacks;
import ac.motion.api.spi.WorldContext;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Bodies at rest are left out of ticks. The long way is a world that is restored to its own present before each frame,
 * which wakes every body.
 */
class RestTest {
    private static final int CELL = 0xA8B40015;
    private static final int BODIES = 10;

    /** Circles about 96 m from the others, who so drift in and out of the area round it. */
    private static final int DISTANT = 11;

    private static final int FIDGETING_TABLE = 0x09FFFF01;
    private static final int FRAMES = Integer.getInteger("frames", 700);

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("seeds", 6));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aWorldWhoseBodiesRestReadsAsOneWhoseBodiesNeverDo(int seed) throws IOException {
        assertThat(play(seed, false)).isEqualTo(play(seed, true));
    }

    @Test
    void aStandingBodyIsNotPlayedUntilSomebodyLooks() {
        List<String> calls = new ArrayList<>();
        Animator real = (Animator) MotionWorld.builder().providers().stream()
                .filter(Animator.class::isInstance)
                .findFirst()
                .orElseThrow();
        Animator counted = new Animator() {
            @Override
            public String id() {
                return "counted";
            }

            @Override
            public Playbacks open(WorldContext world) {
                return (table, setup) -> {
                    Playback playback = real.open(world).create(table, setup);
                    return (Playback) Proxy.newProxyInstance(
                            getClass().getClassLoader(),
                            new Class<?>[] {Playback.class},
                            (proxy, method, arguments) -> {
                                calls.add(method.getName());
                                return method.invoke(playback, arguments);
                            });
                };
            }
        };
        try (MotionWorld world = MotionWorld.builder().with(counted).build()) {
            Entity body = world.spawn(
                    Spawn.builder(1).position(Position.of(CELL, 60, 100, 20, 0)).build());
            IntStream.range(0, 10).forEach(tick -> world.advance(0.0625));
            body.animationFrame();
            calls.clear();
            IntStream.range(0, 50).forEach(tick -> world.advance(0.0625));
            assertThat(calls).isEmpty();
            body.animationFrame();
            assertThat(calls).filteredOn("advance"::equals).hasSize(50);
        }
    }

    private static List<Object> play(int seed, boolean wakeAll) throws IOException {
        List<Object> seen = new ArrayList<>();
        Witness witness = new Witness();
        Random random = new Random(seed);
        RandomEvents events = new RandomEvents(seed);
        WorldBuilder builder = Fixtures.world(Profile.builtIn().get(seed % 4)).with(new Fidgets());
        // A look catches bodies up, so most worlds are seldom looked at, and some rest for longer than the log is.
        int framesBetweenLooks = List.of(1, 17, 300).get(seed % 3);
        witness.watch(seed % 5 == 0 ? builder.fixedStep(0.05) : builder, (world, look) -> {
            IntStream.rangeClosed(1, BODIES).forEach(id -> world.apply(bystander(id, random)));
            world.apply(Spawn.builder(DISTANT)
                    .position(Position.of(CELL, 58, 11, 20, 0))
                    .movement(Movement.of(InterpretedState.builder()
                            .forward(MotionCommand.RUN_FORWARD)
                            .turn(MotionCommand.TURN_RIGHT)
                            .build()))
                    .build());
            for (int frame = 1; frame <= FRAMES; frame++) {
                if (random.nextInt(12) == 0) {
                    disturb(world, random, events);
                }
                if (wakeAll) {
                    world.restore(world.snapshot());
                }
                world.advance(random.nextInt(40) == 0 ? random.nextDouble() * 2.2 : random.nextDouble() * 0.12);
                if (frame % framesBetweenLooks == 0 || frame == FRAMES) {
                    look.run();
                    seen.add(world.stateHash());
                }
            }
        });
        seen.add(witness.hashes());
        return seen;
    }

    private static void disturb(MotionWorld world, Random random, RandomEvents events) {
        int id = 1 + random.nextInt(BODIES);
        int other = 1 + random.nextInt(BODIES);
        switch (random.nextInt(10)) {
            case 0 -> world.apply(MovementUpdate.of(id, Movement.moveToEntity(other)));
            case 1 -> world.apply(Stick.of(id, other));
            case 2 -> world.apply(Sleep.of(CELL, random.nextInt(4) == 0));
            case 3 -> world.apply(Viewer.of(List.of(0, id, DISTANT, DISTANT).get(random.nextInt(4))));
            case 4 -> world.apply(bystander(id, random));
            case 5, 6 ->
                world.apply(MovementUpdate.of(
                        id,
                        Movement.of(InterpretedState.builder()
                                .forwardSpeed(random.nextFloat() * 4 - 2)
                                .build())));
            default -> events.play(world, 1, () -> {});
        }
    }

    /** A human, a door or a creature that fidgets, among those that the random events move. */
    private static Spawn bystander(int id, Random random) {
        return Spawn.builder(id)
                .position(Position.of(
                        CELL, 55 + random.nextFloat() * 10, 102 + random.nextFloat() * 10, 20, random.nextInt(360)))
                .setup(id % 5 == 0 ? 0x02000010 : 0x02000001)
                .table(id % 3 == 0 ? FIDGETING_TABLE : 0)
                .physicsState(PhysicsState.DEFAULT | (random.nextInt(8) == 0 ? PhysicsState.STATIC : 0))
                .controller(id % 2 == 0 ? Controller.HOST : Controller.SERVER)
                .build();
    }

    /** A table whose standing cycle has hooks. */
    private static final class Fidgets implements MotionTableProvider {
        @Override
        public String id() {
            return "fidgets";
        }

        @Override
        public TableSource open(WorldContext world) {
            AnimationHook hook = AnimationHook.of(HookType.ETHEREAL, AnimationHook.BOTH, 0);
            Animation cycle = Animation.builder(0x03FFFF01, 90)
                    .addHook(0, hook)
                    .addHook(41, hook)
                    .build();
            MotionTable table = MotionTable.builder(FIDGETING_TABLE, MotionCommand.NON_COMBAT)
                    .defaultSubstate(MotionCommand.NON_COMBAT, MotionCommand.READY)
                    .cycle(
                            MotionCommand.NON_COMBAT,
                            MotionCommand.READY,
                            MotionData.builder()
                                    .addAnimation(AnimationRange.whole(cycle, 30))
                                    .build())
                    .build();
            return id -> id == FIDGETING_TABLE ? table : null;
        }
    }
}
