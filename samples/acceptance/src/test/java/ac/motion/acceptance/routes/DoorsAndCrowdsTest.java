package ac.motion.acceptance.routes;

import static ac.motion.acceptance.routes.Trip.amongProps;
import static ac.motion.acceptance.routes.Trip.running;
import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.body.Controller;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.MotionResult;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.Spawn;
import ac.motion.api.navigation.Route;
import ac.motion.api.space.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Routes among things that come and go. */
class DoorsAndCrowdsTest {
    private static final int DOOR = 100;
    private static final Position BUILDING_DOOR = Position.of(0xA8B40100, 135.75f, 132, 20, 90);
    private static final Movement OPEN = Fixtures.gait(MotionCommand.named("On"), 1);
    private static final Movement SHUT = Fixtures.gait(MotionCommand.named("Off"), 1);

    @Test
    void itWaitsBehindAClosedDoorAndComesThroughWhenItOpens() {
        try (Trip trip = new Trip()) {
            Entity door = trip.door(DOOR, BUILDING_DOOR, 1);
            Entity monster = trip.monster(1, Trip.IN_BUILDING);
            trip.monster(2, amongProps(141, 133));

            trip.world.order(monster, Movement.navigateToEntity(2));
            trip.run(10);

            assertThat(monster.route().barrier()).isEqualTo(DOOR);
            assertThat(monster.forward()).isEqualTo(MotionCommand.READY);
            assertThat(monster.orderStalledSeconds()).isGreaterThan(3);
            trip.world.order(door, OPEN);
            assertThat(trip.finish(monster, 10)).isLessThan(5);
            assertThat(trip.resultsOf(monster)).containsExactly(MotionResult.SUCCESS);
        }
    }

    @Test
    void itGivesUpAfterAMinuteAtADoorThatStaysShut() {
        try (Trip trip = new Trip()) {
            trip.door(DOOR, BUILDING_DOOR, 1);
            Entity monster = trip.monster(1, amongProps(141, 133));

            trip.world.order(monster, Movement.navigateTo(Trip.IN_BUILDING));

            assertThat(trip.runUntil(10, () -> monster.position().distanceTo(BUILDING_DOOR) < 1.2))
                    .as("seconds to come to the door")
                    .isLessThan(5);
            assertThat(trip.finish(monster, 100)).isBetween(59.0, 62.0);
            assertThat(trip.resultsOf(monster)).containsExactly(MotionResult.NO_WAY);
        }
    }

    /** The door is 12 m wide, and stands at the west end of the wall. */
    @Test
    void itGoesRoundADoorThatShutsOnItsWay() {
        try (Trip trip = new Trip()) {
            Entity door = trip.door(DOOR, amongProps(48, 108), 6);
            Entity monster = trip.monster(1, amongProps(52, 90));
            trip.world.order(door, OPEN);
            trip.run(1);

            trip.world.order(monster, Movement.navigateTo(amongProps(52, 120)));
            trip.run(0.5);
            assertThat(monster.route().waypoints()).hasSize(2);
            trip.world.order(door, SHUT);
            trip.run(1.5);

            assertThat(monster.route().status()).isEqualTo(Route.Status.FOUND);
            assertThat(monster.route().waypoints()).anyMatch(corner -> corner.x() < 42);
            trip.finish(monster, 12);
            assertThat(trip.resultsOf(monster)).containsExactly(MotionResult.SUCCESS);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {Fixtures.HUMAN, Trip.CREATURE})
    void eightThatChaseOnePlayerThroughADoorwayAllArrive(int setup) {
        double slowest = 0;
        for (int seed = 0; seed < Integer.getInteger("routes.crowds", 3); seed++) {
            try (Trip trip = new Trip()) {
                Random random = new Random(seed);
                Entity player = trip.monster(50, amongProps(139, 132));
                List<Entity> pack = new ArrayList<>();
                for (int id = 1; id <= 8; id++) {
                    Position start = amongProps(random.nextFloat(143, 150), random.nextFloat(127, 137));
                    pack.add(trip.world.spawn(Spawn.builder(id)
                            .setup(setup)
                            .controller(Controller.HOST)
                            .position(start)
                            .build()));
                }

                trip.world.order(
                        player,
                        running(Movement.navigateTo(Position.of(
                                0xA8B40101, random.nextFloat(130, 131.5f), random.nextFloat(130, 134), 20, 0))));
                // A creature is faster than the player, and may catch up on the way. A server then sets it on again.
                double seconds = trip.runUntil(10, () -> {
                    setOnThoseThatStand(trip, pack, player);
                    return !player.hasOrder();
                });
                seconds += trip.runUntil(30, () -> pack.stream().noneMatch(Entity::hasOrder));

                slowest = Math.max(slowest, seconds);
                for (Entity monster : pack) {
                    assertThat(trip.resultsOf(monster))
                            .as("seed %d, %s", seed, monster)
                            .containsOnly(MotionResult.SUCCESS);
                    assertThat(monster.position().cell()).isEqualTo(Trip.IN_BUILDING.cell());
                }
            }
        }
        System.out.printf("The last of eight arrived within %.1f s%n", slowest);
    }

    @Test
    void twoPassEachOtherInACorridor() {
        try (Trip trip = new Trip()) {
            Entity one = trip.monster(1, Trip.HALL);
            Entity other = trip.monster(2, Trip.LEDGE);

            trip.world.order(one, Movement.navigateTo(Trip.LEDGE));
            trip.world.order(other, Movement.navigateTo(Trip.HALL));
            trip.run(26);

            assertThat(trip.resultsOf(one)).containsExactly(MotionResult.SUCCESS);
            assertThat(trip.resultsOf(other)).containsExactly(MotionResult.SUCCESS);
        }
    }

    private static void setOnThoseThatStand(Trip trip, List<Entity> pack, Entity player) {
        pack.stream()
                .filter(monster -> !monster.hasOrder())
                .forEach(monster -> trip.world.order(monster, running(Movement.navigateToEntity(player.id()))));
    }
}
