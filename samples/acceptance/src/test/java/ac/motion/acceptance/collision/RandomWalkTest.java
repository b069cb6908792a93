package ac.motion.acceptance.collision;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.body.Controller;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Presence;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.VectorUpdate;
import ac.motion.api.profile.MissingGeometry;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Position;
import ac.motion.api.space.PositionView;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import org.joml.Vector3f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Bodies run, turn and jump at random. Where they may be is taken from the fixture's plan, not from its trees. */
class RandomWalkTest {
    private static final int BODIES = 8;
    private static final int TICKS = 16 * 100;
    private static final int LONGEST_FLIGHT = 16 * 4;

    /** Points just inside a human's radius of 0.48 m. */
    private static final double[][] AROUND = {
        {0.47, 0}, {-0.47, 0}, {0, 0.47}, {0, -0.47}, {0.33, 0.33}, {0.33, -0.33}, {-0.33, 0.33}, {-0.33, -0.33}
    };

    /** The dungeon's rooms, each as its least and greatest x, and then y. */
    private static final double[][] DUNGEON = {
        {5, 15, -15, -5}, {2, 28, -11.5, -8.5}, {25, 28, -31.5, -8.5}, {5, 31.5, -41.5, -31.5}, {8.5, 11.5, -31.5, -15}
    };

    /** The building's walls: north, south, west, and the two sides of the door. */
    private static final double[][] WALLS = {
        {128, 136, 136.5, 137},
        {128, 136, 127, 127.5},
        {128, 128.5, 127, 137},
        {135.5, 136, 127, 131},
        {135.5, 136, 133, 137}
    };

    private static final List<Position> IN_DUNGEON = List.of(
            Position.of(0x01AB0100, 10, -10, 0.005f, 0),
            Position.of(0x01AB0107, 10, -25.5f, 0.005f, 180),
            Position.of(0x01AB0105, 26, -36, 3.005f, 270),
            Position.of(0x01AB0103, 26.5f, -20, 0.005f, 180));

    private static final List<Position> BY_BUILDING = List.of(
            Position.of(0xA8B4002E, 138, 132, 20.005f, 270),
            Position.of(0xA8B40101, 133, 132, 20.005f, 90),
            Position.of(0xA8B4002E, 137, 126, 20.005f, 315));

    @ParameterizedTest
    @CsvSource({"1, retail", "2, smooth"})
    void nobodyLeavesTheDungeon(long seed, String profile) {
        Set<Integer> visited = walk(seed, profile, IN_DUNGEON, at -> {
            assertThat(pointsIn(DUNGEON, at)).as("clear of the walls at %s", at).isEqualTo(AROUND.length);
            assertThat((double) at.z()).as("above the floor at %s", at).isGreaterThan(floorAt(at.x(), at.y()) - 0.01);
        });

        assertThat(visited).hasSize(9);
    }

    @ParameterizedTest
    @CsvSource({"3, retail", "4, smooth"})
    void nobodyGetsIntoTheBuildingsWalls(long seed, String profile) {
        Set<Integer> visited = walk(seed, profile, BY_BUILDING, at -> {
            assertThat(at.z() < 23.5 ? pointsIn(WALLS, at) : 0)
                    .as("in a wall at %s", at)
                    .isZero();
            boolean inside = at.x() > 128 && at.x() < 135.99 && at.y() > 127 && at.y() < 137 && at.z() < 23.5;
            assertThat(!inside || CellId.isInterior(at.cell()))
                    .as("in a room at %s", at)
                    .isTrue();
            assertThat(at.z()).as("above the ground at %s", at).isGreaterThan(19.99f);
        });

        assertThat(visited).contains(0xA8B4002E, 0xA8B40100, 0xA8B40101);
    }

    private static Set<Integer> walk(long seed, String profile, List<Position> starts, Consumer<PositionView> check) {
        Random random = new Random(seed);
        Set<Integer> visited = new HashSet<>();
        int[] airborne = new int[BODIES];
        int flights = 0;
        try (MotionWorld world = Fixtures.world(Profile.find(profile).orElseThrow())
                .missingGeometry(MissingGeometry.LOSE)
                .build()) {
            for (int i = 0; i < BODIES; i++) {
                int state =
                        random.nextBoolean() ? PhysicsState.DEFAULT : PhysicsState.DEFAULT & ~PhysicsState.EDGE_SLIDE;
                world.spawn(Fixtures.human(i + 1, starts.get(i % starts.size()))
                        .physicsState(state)
                        .controller(Controller.HOST)
                        .build());
            }
            for (int tick = 0; tick < TICKS; tick++) {
                for (int i = 0; i < BODIES; i++) {
                    Entity body = world.entities().get(i);
                    assertThat(body.presence())
                            .as("in a cell at %s", body.position())
                            .isEqualTo(Presence.PLACED);
                    check.accept(body.position());
                    visited.add(body.position().cell());
                    airborne[i] = body.inContact() ? 0 : airborne[i] + 1;
                    flights += airborne[i] == 8 ? 1 : 0;
                    assertThat(airborne[i])
                            .as("ticks in the air at %s", body.position())
                            .isLessThan(LONGEST_FLIGHT);
                    act(world, body, random, starts.get(i % starts.size()));
                }
                Fixtures.tick(world, 1);
            }
        }
        assertThat(flights).isGreaterThan(5 * BODIES);
        return visited;
    }

    private static void act(MotionWorld world, Entity body, Random random, Position start) {
        int choice = random.nextInt(64);
        if (!CellId.isInterior(body.position().cell()) && body.position().distanceTo(start) > 14) {
            world.place(body, start);
        } else if (choice == 0 && body.onWalkable()) {
            Vector3f velocity = new Vector3f(random.nextFloat(-6, 6), random.nextFloat(-6, 6), random.nextFloat(2, 9));
            // In the retail profile a gait would replace the jump's velocity.
            world.order(body, Movement.of(InterpretedState.READY));
            world.apply(VectorUpdate.of(body.id(), velocity, new Vector3f()));
        } else if (choice < 6) {
            InterpretedState.Builder gait = InterpretedState.builder()
                    .forward(MotionCommand.RUN_FORWARD)
                    .forwardSpeed(random.nextFloat(0.3f, 3));
            if (random.nextBoolean()) {
                gait.turn(MotionCommand.TURN_RIGHT).turnSpeed(random.nextFloat(-2, 2));
            }
            world.order(body, Movement.of(gait.build()));
        }
    }

    private static double floorAt(double x, double y) {
        if (y < -31.5) {
            return x >= 23 ? 3 : -2;
        }
        if (x > 20) {
            return Math.max(0, 0.3 * (-21.5 - y));
        }
        return y > -26 ? 0 : Math.max(-2, -0.25 * (1 + Math.floor((-26 - y) / 0.5)));
    }

    /** How many of the points around a body's axis are in some box. */
    private static int pointsIn(double[][] boxes, PositionView at) {
        int count = 0;
        for (double[] offset : AROUND) {
            double x = at.x() + offset[0];
            double y = at.y() + offset[1];
            boolean in = false;
            for (double[] box : boxes) {
                in |= x >= box[0] && x <= box[1] && y >= box[2] && y <= box[3];
            }
            count += in ? 1 : 0;
        }
        return count;
    }
}
