package ac.motion.acceptance.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.body.Controller;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.VectorUpdate;
import ac.motion.api.profile.Profile;
import ac.motion.api.query.QueryFilter;
import ac.motion.api.query.QueryResult;
import ac.motion.api.space.Position;
import ac.motion.api.space.PositionView;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Retail's sweep can leave a body hanging, take its footing, or sink it into a cliff. Each kind is tried at random, with
 * and without {@link Profile#keepsRetailFaults()}. {@code -Dtrials=N} makes N times as many trials.
 */
class StuckAndSunkTest {
    private static final int TRIALS = Integer.getInteger("trials", 1);
    private static final int PLATEAU = 0xA9B30000;
    private static final int ROOM = 0xA8B40101;
    private static final int BOULDER = 0x02000014;

    private final Random random = new Random(Long.getLong("seed", 1));

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aJumpOntoAHumanUnderACeilingEndsOnTheFloor(boolean retail) {
        List<String> hanging = new ArrayList<>();
        try (MotionWorld world = world(retail)) {
            world.spawn(human(1, Position.of(ROOM, 132, 132, 20.005f, 0)).build());
            for (int trial = 0; trial < 100 * TRIALS; trial++) {
                double angle = trial % 4 == 0 ? trial * Math.PI / 8 : random.nextDouble(2 * Math.PI);
                float east = (float) Math.sin(angle);
                float north = (float) Math.cos(angle);
                float away = random.nextFloat(1, 3);
                float speed = random.nextFloat(1, 6);
                Position start = Position.of(ROOM, 132 - away * east, 132 - away * north, 20.005f, 0);
                Entity jumper = world.spawn(human(2, start).build());
                jump(world, jumper, speed * east, speed * north, random.nextFloat(4, 9));
                play(world, 4, trial % 2 == 0 ? 30 : 16);
                if (jumper.position().z() > 20.01 || !jumper.onWalkable()) {
                    hanging.add(trial + " " + jumper.position());
                }
                world.remove(jumper);
            }
        }
        assertThat(hanging.isEmpty()).as("%d hang: %s", hanging.size(), hanging).isEqualTo(!retail);
    }

    @ParameterizedTest
    @CsvSource({
        "false, 60, 100, 0x02000001",
        "false, 60, 100, 0x02000002",
        "false, 60, 100, 0x02000014",
        "false, 96, 100, 0x02000001",
        "false, 24, 100, 0x02000001",
        "false, 192, 250, 0x02000001",
        "true, 60, 100, 0x02000001"
    })
    void aRunnerThatBumpsIntoSomebodyOnASlopeKeepsItsFooting(boolean retail, float x, float y, int setup) {
        List<String> falls = new ArrayList<>();
        try (MotionWorld world = world(retail)) {
            Spawn.Builder other = human(1, Fixtures.at(PLATEAU, x, y, 0, 0)).setup(setup);
            if (setup == BOULDER) {
                other.traits(Set.of());
            }
            world.spawn(other.build());
            for (int trial = 0; trial < 60 * TRIALS; trial++) {
                double angle = random.nextDouble(2 * Math.PI);
                float heading = (float) Math.toDegrees(angle) + random.nextFloat(-25, 25);
                Position start = Fixtures.at(
                        PLATEAU, x - 3 * (float) Math.sin(angle), y - 3 * (float) Math.cos(angle), 0, heading);
                Entity runner =
                        world.spawn(human(2, start).physicsState(someState()).build());
                world.order(runner, Fixtures.gait(MotionCommand.RUN_FORWARD, random.nextFloat(0.7f, 3)));
                for (int tick = 0; tick < 40 && runner.onWalkable(); tick++) {
                    world.advance(1.0 / 30);
                }
                if (!runner.onWalkable()) {
                    falls.add(trial + " " + runner.position());
                }
                world.remove(runner);
            }
        }
        assertThat(falls.isEmpty()).as("%d fall: %s", falls.size(), falls).isEqualTo(!retail);
    }

    @ParameterizedTest
    @CsvSource({"false, 132, 169", "false, 191, 100", "false, 50, 169", "false, 60, 46", "true, 132, 169"})
    void playAtTheFootOfACliffKeepsFeetAboveTheGround(boolean retail, float x, float y) {
        float deepest = 0;
        try (MotionWorld world = world(retail)) {
            Position home = Fixtures.at(PLATEAU, x, y, 0, 180);
            for (int id = 1; id <= 8; id++) {
                world.spawn(human(id, home)
                        .setup(id % 4 == 0 ? 0x02000002 : Fixtures.HUMAN)
                        .physicsState(someState())
                        .build());
            }
            for (int tick = 0; tick < 1000 * TRIALS; tick++) {
                for (Entity body : world.entities()) {
                    act(world, body, home);
                }
                world.advance(random.nextDouble(0.034, 0.1));
                for (Entity body : world.entities()) {
                    deepest = Math.max(deepest, depth(world, body.position()));
                }
            }
        }
        assertThat(deepest < 0.05).as("%s m deep", deepest).isEqualTo(!retail);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aBodyWhoseSupportHasGoneCanWalkOffTheSpot(boolean retail) {
        try (MotionWorld world = world(retail)) {
            Entity pillar = world.spawn(
                    human(1, Fixtures.flat(100, 100, 0)).setup(0x02000012).build());
            Entity body = world.spawn(
                    human(2, Fixtures.at(Fixtures.FLAT, 100, 100, 24.1f, 0)).build());
            assertThat(body.onWalkable()).isTrue();
            world.remove(pillar);
            world.order(body, Fixtures.gait(MotionCommand.RUN_FORWARD, 1));
            play(world, 2, 30);
            assertThat(body.position().z()).isCloseTo(retail ? 24 : 20, within(0.01f));
        }
    }

    @Test
    void aBodyThatLandsBetweenThreeHeadsCanWalkOff() {
        try (MotionWorld world = world(false)) {
            float[][] spots = {{131, 132}, {132, 132}, {131.5f, 132.87f}};
            for (int i = 0; i < spots.length; i++) {
                world.spawn(human(2 + i, Position.of(ROOM, spots[i][0], spots[i][1], 20, 0))
                        .scale(0.7f)
                        .build());
            }
            Entity body = world.spawn(
                    human(1, Position.of(ROOM, 131.5f, 132.29f, 21.62f, 0)).build());
            play(world, 4, 25);
            assertThat(body.onWalkable()).isTrue();

            world.order(body, Fixtures.gait(MotionCommand.RUN_FORWARD, 1));
            play(world, 2, 25);
            assertThat(body.position().z()).isLessThan(20.01f);
        }
    }

    /** The creature is swept as a low sphere, but is met as a taller cylinder. */
    @Test
    void aJumperWithACreatureUnderItComesDownAndCanLeave() {
        try (MotionWorld world = world(false)) {
            Entity body = world.spawn(human(1, Fixtures.flat(96, 96, 0)).build());
            jump(world, body, 0, 0, 4.7f);
            world.advance(0.5);
            Position under = Fixtures.flat(96, 95.4f, 0);
            Entity creature = world.spawn(human(2, under).setup(0x02000002).build());
            assertThat(creature.position().distanceTo(under)).isLessThan(0.01f);
            play(world, 1, 25);
            assertThat(body.position().z()).isLessThan(20.01f);

            world.order(body, Fixtures.gait(MotionCommand.RUN_FORWARD, 1));
            play(world, 1, 25);
            assertThat(body.position().y()).isGreaterThan(98);
        }
    }

    private void act(MotionWorld world, Entity body, Position home) {
        int choice = random.nextInt(40);
        if (body.position().distanceTo(home) > 12 + Math.abs(body.position().z())) {
            world.place(body, home);
        } else if (choice == 0 && body.onWalkable()) {
            jump(world, body, random.nextFloat(-9, 9), random.nextFloat(-9, 9), random.nextFloat(1, 9));
        } else if (choice < 4) {
            world.order(
                    body,
                    Movement.of(InterpretedState.builder()
                            .forward(MotionCommand.RUN_FORWARD)
                            .forwardSpeed(random.nextFloat(0.3f, 3))
                            .turn(MotionCommand.TURN_RIGHT)
                            .turnSpeed(random.nextFloat(-2, 2))
                            .build()));
        }
    }

    /** How far a body's origin is under the terrain. */
    private static float depth(MotionWorld world, PositionView at) {
        QueryResult ground = new QueryResult();
        Position sky = Position.of(at.cell(), at.x(), at.y(), 100, 0);
        world.queries().groundBelow(sky, 100, QueryFilter.NO_BODIES, ground);
        return ground.pose().z() - at.z();
    }

    private int someState() {
        return random.nextBoolean() ? PhysicsState.DEFAULT : PhysicsState.DEFAULT & ~PhysicsState.EDGE_SLIDE;
    }

    private static MotionWorld world(boolean retail) {
        return Fixtures.world(
                        Profile.SMOOTH.toBuilder().keepsRetailFaults(retail).build())
                .build();
    }

    private static Spawn.Builder human(int id, Position at) {
        return Fixtures.human(id, at).controller(Controller.HOST);
    }

    private static void jump(MotionWorld world, Entity body, float east, float north, float up) {
        world.apply(VectorUpdate.of(body.id(), new Vector3f(east, north, up), new Vector3f()));
    }

    private static void play(MotionWorld world, int seconds, int rate) {
        for (int tick = 0; tick < seconds * rate; tick++) {
            world.advance(1.0 / rate);
        }
    }
}
