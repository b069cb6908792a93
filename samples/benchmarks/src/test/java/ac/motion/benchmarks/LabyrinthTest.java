package ac.motion.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.api.MotionWorld;
import ac.motion.api.body.Controller;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Trait;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.Spawn;
import ac.motion.api.navigation.Route;
import ac.motion.api.space.Position;
import java.nio.file.Path;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The routes that the benchmarks time are real ones. {@code -Droutes.pairs} tries more. */
class LabyrinthTest {
    private static final int PAIRS = Integer.getInteger("routes.pairs", 2);
    private static final int DOOR = 0x02000015;

    private final Labyrinth labyrinth = new Labyrinth(1);
    private final Random random = new Random(2);

    @Test
    void everyRoomCanBeWalkedToOnAnyStorey() {
        try (MotionWorld world = newWorld()) {
            for (int pair = 0; pair < PAIRS; pair++) {
                int room = random.nextInt(Labyrinth.ROOMS);
                Entity body =
                        spawn(world, pair % 2 == 0 ? Labyrinth.HUMAN : 0x02000002, labyrinth.placeIn(room, random));

                assertWalks(world, body, labyrinth.placeIn(random.nextInt(Labyrinth.ROOMS), random));
                world.remove(body);
            }
        }
    }

    @Test
    void aClosedDoorSendsAMonsterRoundByOtherRooms() {
        try (MotionWorld world = newWorld()) {
            Entity monster = spawn(world, Labyrinth.HUMAN, labyrinth.placeIn(110, random));
            Position goal = labyrinth.placeIn(113, random);
            Route open = world.findRoute(monster, goal);
            Position doorway = open.waypoints().stream()
                    .filter(corner -> corner.cell() >= Labyrinth.FIRST_CELL + Labyrinth.ROOMS)
                    .findFirst()
                    .orElseThrow();
            for (int heading : new int[] {0, 90}) {
                world.spawn(Spawn.builder(100 + heading)
                        .setup(DOOR)
                        .scale(1.2f)
                        .physicsState(PhysicsState.HAS_PHYSICS_BSP)
                        .traits(Set.of(Trait.PLACED_AS_IS))
                        .position(Position.of(doorway.cell(), doorway.x(), doorway.y(), doorway.z(), heading))
                        .build());
            }

            assertThat(world.findRoute(monster, goal).length()).isGreaterThan(open.length() + 5);
            assertWalks(world, monster, goal);
        }
    }

    private MotionWorld newWorld() {
        return labyrinth.world(Path.of(System.getProperty("fixtures"), "dat")).build();
    }

    private static Entity spawn(MotionWorld world, int setup, Position at) {
        return world.spawn(Spawn.builder(1)
                .setup(setup)
                .controller(Controller.HOST)
                .position(at)
                .build());
    }

    private static void assertWalks(MotionWorld world, Entity body, Position goal) {
        Route route = world.findRoute(body, goal);
        assertThat(route.status()).as("from %s to %s", body.position(), goal).isEqualTo(Route.Status.FOUND);

        world.order(body, Movement.navigateTo(goal));
        for (double deadline = world.time() + 15 + route.length() / 3; body.hasOrder() && world.time() < deadline; ) {
            world.advance(0.05);
        }

        assertThat(body.position().distanceTo(goal))
                .as("the metres left of %s", route)
                .isLessThan(1.3f);
    }
}
