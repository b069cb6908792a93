package ac.motion.acceptance.routes;

import static ac.motion.acceptance.routes.Trip.amongProps;
import static ac.motion.acceptance.routes.Trip.running;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.acceptance.support.SteadyAllocation;
import ac.motion.api.body.Trait;
import ac.motion.api.collision.CollisionRules;
import ac.motion.api.collision.Mover;
import ac.motion.api.command.MotionResult;
import ac.motion.api.command.MoveParameters;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.Pickup;
import ac.motion.api.event.Spawn;
import ac.motion.api.navigation.Route;
import ac.motion.api.navigation.RouteRequest;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Position;
import ac.motion.log.EventLogReader;
import ac.motion.log.Replay;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One body's order to navigate, from its beginning to each way in which it can end. */
class NavigateTest {
    private static final Position SOUTH_OF_WALL = amongProps(60, 100);
    private static final Position NORTH_OF_WALL = amongProps(60, 116);

    static Stream<Arguments> fourRoutes() {
        return Stream.of(
                arguments(SOUTH_OF_WALL, NORTH_OF_WALL, 10),
                arguments(Trip.BEHIND_BUILDING, Trip.IN_BUILDING, 13),
                arguments(Trip.HALL, Trip.LEDGE, 26),
                arguments(Position.of(0xA9B30030, 132, 180, 20, 0), Position.of(0xA9B3002E, 132, 132, 56, 0), 68));
    }

    @ParameterizedTest
    @MethodSource("fourRoutes")
    void aHumanArrivesInTimeAndNeverHaltsOnTheWay(Position from, Position to, int seconds) {
        for (Profile profile : List.of(Profile.RETAIL, Profile.SMOOTH)) {
            try (Trip trip = new Trip(Fixtures.world(profile))) {
                Entity human = trip.world.spawn(Fixtures.human(1, from).build());
                trip.world.order(human, running(Movement.navigateTo(to)));

                double setOut = trip.runUntil(seconds, () -> speedOf(human) > 3);
                double walked = trip.runUntil(seconds, () -> !human.hasOrder() || speedOf(human) < 1);

                assertThat(trip.resultsOf(human)).as(profile.name()).containsExactly(MotionResult.SUCCESS);
                assertThat(setOut + walked).isLessThan(seconds);
                assertThat(human.position().distanceTo(to)).isLessThanOrEqualTo(0.6f + human.radius());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 12, 50})
    void aTargetThatIsPickedUpIsGone(int afterTicks) {
        try (Trip trip = new Trip()) {
            Entity human = trip.monster(1, SOUTH_OF_WALL);
            trip.monster(2, NORTH_OF_WALL);
            trip.world.order(human, Movement.navigateToEntity(2));
            trip.run(afterTicks * Trip.TICK);
            trip.world.apply(Pickup.of(2));
            trip.run(0.2);
            trip.world.order(human, Movement.navigateToEntity(2));
            trip.run(0.2);

            assertThat(trip.resultsOf(human)).containsExactly(MotionResult.TARGET_GONE, MotionResult.NO_SUCH_TARGET);
        }
    }

    @Test
    void aBodyThatIsOutOfTheWorldTakesTheOrderAsAPlainOne() {
        try (Trip trip = new Trip()) {
            Entity human = trip.monster(1, SOUTH_OF_WALL);
            trip.world.apply(Pickup.of(1));
            trip.world.order(human, Movement.navigateTo(NORTH_OF_WALL));
            trip.run(0.2);

            assertThat(trip.resultsOf(human)).doesNotContain(MotionResult.FAILED);
        }
    }

    @Test
    void thereIsAtOnceNoWayToACellThatDoesNotExist() {
        try (Trip trip = new Trip()) {
            Entity human = trip.monster(1, SOUTH_OF_WALL);
            trip.world.order(human, Movement.navigateTo(Position.of(0xA8B40177, 131, 134, 20, 0)));
            trip.run(0.2);

            assertThat(trip.resultsOf(human)).containsExactly(MotionResult.NO_WAY);
        }
    }

    @Test
    void aPlaceUnderTheTerrainMeansTheTerrainOverIt() {
        try (Trip trip = new Trip()) {
            Entity human = trip.monster(1, SOUTH_OF_WALL);
            Position buried = Fixtures.at(Trip.PROPS, 60, 116, 0, 0);
            assertThat(trip.world.findRoute(human, buried).waypoints()).hasSizeGreaterThan(2);
            trip.world.order(human, running(Movement.navigateTo(buried)));
            trip.finish(human, 10);

            assertThat(trip.resultsOf(human)).containsExactly(MotionResult.SUCCESS);
            assertThat(human.position().distanceTo(NORTH_OF_WALL)).isLessThanOrEqualTo(0.6f + human.radius());
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {4, 8, 16, 60})
    void aFastRunnerGetsThroughTheDungeonAtAnyTickRate(double rate) {
        try (Trip trip = new Trip()) {
            Entity human = trip.monster(1, Trip.HALL);
            trip.world.order(
                    human,
                    running(Movement.navigateTo(Trip.LEDGE)).toBuilder()
                            .runRate(3)
                            .build());

            for (int tick = 0; tick < 12 * rate; tick++) {
                trip.world.advance(1 / rate);
            }

            assertThat(trip.resultsOf(human)).containsExactly(MotionResult.SUCCESS);
        }
    }

    /** It is 2.4 m wide, and the corridors 3 m. */
    @Test
    void aBodyThatOnlyJustFitsGetsRoundTheCornerAndUpTheRamp() {
        try (Trip trip = new Trip()) {
            Entity giant = trip.world.spawn(Spawn.builder(1)
                    .setup(Trip.CREATURE)
                    .scale(2)
                    .position(Trip.HALL)
                    .build());

            trip.world.order(giant, Movement.navigateTo(Trip.LEDGE));
            trip.finish(giant, 15);

            assertThat(trip.resultsOf(giant)).containsExactly(MotionResult.SUCCESS);
        }
    }

    @Test
    void aLogPlaysIt() throws IOException {
        String log = """
                {"t":0,"type":"spawn","id":1,"cell":"0xA8B4002E","pos":[121,132,20],"setup":"0x02000001"}
                {"t":0.25,"type":"navigate","id":1,"cell":"0xA8B40101","pos":[131,134,20],"flags":"0x1EE1F"}
                {"t":13,"type":"end"}
                """;
        try (Trip trip = new Trip();
                EventLogReader reader =
                        EventLogReader.open(new ByteArrayInputStream(log.getBytes(StandardCharsets.UTF_8)), "log")) {
            Replay.atRate(16).run(reader, trip.world, world -> {});

            assertThat(trip.world.entity(1).position().cell()).isEqualTo(Trip.IN_BUILDING.cell());
            assertThat(trip.resultsOf(trip.world.entity(1))).containsExactly(MotionResult.SUCCESS);
        }
    }

    @Test
    void aHostCanAskForARouteAndReadThePresentOne() {
        try (Trip trip = new Trip()) {
            Entity human = trip.monster(1, SOUTH_OF_WALL);
            long before = trip.world.stateHash();

            Route route = trip.world.findRoute(human, NORTH_OF_WALL);

            assertThat(trip.world.findRoute(human, amongProps(90, 90)).waypoints())
                    .as("a straight way")
                    .hasSize(2);
            assertThat(trip.world.stateHash()).isEqualTo(before);
            assertThat(human.route()).isNull();
            trip.world.order(human, Movement.navigateTo(NORTH_OF_WALL));
            trip.run(2);
            assertThat(human.route().waypoints())
                    .startsWith(Position.copyOf(human.position()))
                    .endsWith(route.end());
            assertThat(human.orderDistanceLeft())
                    .isCloseTo(human.route().length(), within(0.01f))
                    .isLessThan(route.length());
        }
    }

    @Test
    void aStartThatOverlapsAWallIsMovedClearOfIt() {
        try (Trip trip = new Trip()) {
            Entity creature = trip.world.spawn(Spawn.builder(1)
                    .setup(Trip.CREATURE)
                    .scale(0.6f)
                    .position(SOUTH_OF_WALL)
                    .build());

            Route route = trip.world.findRoute(
                    RouteRequest.of(creature.mover(), amongProps(58.90826f, 107.3903f), NORTH_OF_WALL));

            assertThat(route.status()).isEqualTo(Route.Status.FOUND);
        }
    }

    /** The pillar stops the last leg within reach of the goal. It must not be let stop a shorter cut as well. */
    @Test
    void aGoalRightBehindAPillarIsGoneRoundTo() {
        Position goal = amongProps(83.98f, 58.52f);
        try (Trip trip = new Trip()) {
            Entity creature = trip.world.spawn(Spawn.builder(1)
                    .setup(Trip.CREATURE)
                    .position(amongProps(83.39f, 61.45f))
                    .build());

            trip.world.order(creature, Movement.navigateTo(goal));
            trip.finish(creature, 5);

            assertThat(creature.position().distanceTo(goal)).isLessThanOrEqualTo(0.6f + creature.radius());
        }
    }

    @Test
    void whereThereIsNoWayItGoesToTheNearestPlaceAndGivesUp() {
        Position onCrate = Fixtures.at(Trip.PROPS, 60, 84, 21, 0);
        try (Trip trip = new Trip()) {
            Entity human = trip.monster(1, amongProps(60, 76));
            trip.door(2, amongProps(70, 84), 1);
            assertThat(trip.world.findRoute(human, onCrate).barrier())
                    .as("a door that is not to blame")
                    .isZero();
            assertThat(trip.world.findRoute(human, onCrate).status()).isEqualTo(Route.Status.NEAREST);

            trip.world.order(human, Movement.navigateTo(onCrate));
            double seconds = trip.finish(human, 20);

            assertThat(seconds).isLessThan(5);
            assertThat(trip.resultsOf(human)).containsExactly(MotionResult.NO_WAY);
            assertThat(human.position().distanceTo(amongProps(60, 81.5f))).isLessThan(0.5f);
        }
    }

    @Test
    void aTargetBehindAWallIsNotReachedThroughIt() {
        try (Trip trip = new Trip()) {
            Entity human = trip.monster(1, amongProps(60, 107.2f));
            trip.monster(2, amongProps(60, 108.8f));

            trip.world.order(human, Trip.withFlags(Movement.navigateToEntity(2), MoveParameters.STICKY));
            trip.finish(human, 10);

            assertThat(trip.resultsOf(human)).containsExactly(MotionResult.SUCCESS);
            assertThat(human.position().y()).isGreaterThan(108.5f);
            assertThat(human.isStuck()).isTrue();
        }
    }

    @Test
    void itFollowsATargetThatMovesOn() {
        try (Trip trip = new Trip()) {
            Entity chaser = trip.monster(1, Trip.HALL);
            Entity quarry = trip.monster(2, Trip.ROOM);

            trip.world.order(quarry, Movement.navigateTo(Trip.LEDGE));
            trip.world.order(chaser, running(Movement.navigateToEntity(2)));
            trip.finish(chaser, 26);

            assertThat(trip.resultsOf(chaser)).containsExactly(MotionResult.SUCCESS);
            assertThat(chaser.position().distanceTo(quarry.position())).isLessThan(2.5f);
        }
    }

    @Test
    void itTakesItsFinalHeading() {
        MoveParameters west = MoveParameters.builder()
                .flags(MoveParameters.DEFAULT_FLAGS | MoveParameters.USE_FINAL_HEADING)
                .desiredHeading(270)
                .build();
        try (Trip trip = new Trip()) {
            Entity human = trip.monster(1, SOUTH_OF_WALL);

            trip.world.order(
                    human,
                    Movement.navigateTo(NORTH_OF_WALL).toBuilder()
                            .parameters(west)
                            .build());
            trip.finish(human, 15);

            assertThat(trip.resultsOf(human)).containsExactly(MotionResult.SUCCESS);
            assertThat(human.position().heading()).isCloseTo(270, within(0.01f));
        }
    }

    @Test
    void eachOrderEndsOnceWhateverEndsIt() {
        MoveParameters tethered = MoveParameters.builder().failDistance(3).build();
        try (Trip trip = new Trip()) {
            Entity human = trip.monster(1, SOUTH_OF_WALL);
            Entity target = trip.monster(2, NORTH_OF_WALL);

            trip.world.order(human, Movement.navigateToEntity(2));
            trip.run(1);
            trip.world.order(
                    human,
                    Movement.navigateToEntity(2).toBuilder()
                            .parameters(tethered)
                            .build());
            trip.finish(human, 5);
            trip.world.order(human, Movement.navigateToEntity(2));
            trip.world.place(human, SOUTH_OF_WALL);
            trip.world.order(human, Movement.navigateToEntity(2));
            trip.world.remove(target);
            trip.world.order(human, Movement.navigateToEntity(2));
            trip.world.order(human, Movement.navigateToEntity(1));
            trip.world.order(human, Movement.navigateTo(Trip.ROOM));
            trip.run(1);

            assertThat(trip.resultsOf(human))
                    .containsExactly(
                            MotionResult.INTERRUPTED,
                            MotionResult.WENT_TOO_FAR,
                            MotionResult.TELEPORTED,
                            MotionResult.TARGET_GONE,
                            MotionResult.NO_SUCH_TARGET,
                            MotionResult.SUCCESS,
                            MotionResult.NO_WAY);
        }
    }

    @Test
    void aPlayersRouteKeepsToTheHostsRulesAsTheyChange() {
        AtomicBoolean admitted = new AtomicBoolean();
        CollisionRules rules = new CollisionRules() {
            @Override
            public boolean admits(Mover player, int cell, int restriction) {
                return admitted.get();
            }
        };
        Position closet = Position.of(0x01AB0108, 3, -10, 0.005f, 0);
        try (Trip trip = new Trip(Fixtures.world(Profile.RETAIL).collisionRules(rules))) {
            Entity monster = trip.monster(1, Trip.HALL);
            Entity player = trip.world.spawn(Fixtures.human(2, Trip.ROOM)
                    .traits(Set.of(Trait.CREATURE, Trait.PLAYER))
                    .build());

            assertThat(trip.world.findRoute(monster, closet).status()).isEqualTo(Route.Status.FOUND);
            assertThat(trip.world.findRoute(player, closet).status()).isEqualTo(Route.Status.NEAREST);
            admitted.set(true);
            assertThat(trip.world.findRoute(player, closet).status()).isEqualTo(Route.Status.FOUND);
        }
    }

    @Test
    @Tag(SteadyAllocation.TAG)
    void walkingARouteAllocatesNothing() {
        try (Trip trip = new Trip()) {
            Entity human = trip.monster(1, Trip.HALL);
            trip.door(2, Position.of(0x01AB0100, 5, -10, 0, 90), 1);
            trip.world.order(human, Movement.navigateTo(Trip.LEDGE));
            trip.run(5);

            long bytes = SteadyAllocation.of(() -> Fixtures.tick(trip.world, 40));

            assertThat(human.hasOrder()).isTrue();
            assertThat(bytes).isZero();
        }
    }

    private static float speedOf(Entity entity) {
        return entity.measuredVelocity(new Vector3f()).length();
    }
}
