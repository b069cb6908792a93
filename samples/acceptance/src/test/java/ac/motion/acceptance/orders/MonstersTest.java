package ac.motion.acceptance.orders;

import static ac.motion.acceptance.orders.Errand.TARGET;
import static ac.motion.acceptance.orders.Errand.WALKER;
import static ac.motion.acceptance.orders.Errand.flags;
import static ac.motion.acceptance.support.Fixtures.at;
import static ac.motion.acceptance.support.Fixtures.flat;
import static ac.motion.acceptance.support.Fixtures.gait;
import static ac.motion.acceptance.support.Fixtures.human;
import static ac.motion.api.command.MotionCommand.READY;
import static ac.motion.api.command.MotionCommand.RUN_FORWARD;
import static ac.motion.api.command.MotionResult.INTERRUPTED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.acceptance.support.SteadyAllocation;
import ac.motion.api.MotionWorld;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.MotionResult;
import ac.motion.api.command.MoveParameters;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Counter;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Stamp;
import ac.motion.api.event.Stamps;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Position;
import org.joml.Vector3f;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Situations in which monsters have gone wrong in other clients. */
class MonstersTest {
    @ParameterizedTest
    @CsvSource({"retail, true", "retail, false", "smooth, true", "smooth, false"})
    void aMonsterThatIsChasingWhenCreatedRunsFromItsFirstTicks(String profile, boolean inCreation) {
        Movement chase = Movement.moveToEntity(TARGET).toBuilder()
                .destination(flat(50, 90, 0))
                .build();
        try (Errand server = new Errand(Fixtures.world(Profile.RETAIL), flat(50, 48, 0));
                MotionWorld client = Fixtures.world(named(profile)).build()) {
            server.spawnTarget(flat(50, 90, 0));
            server.send(chase);
            server.tick(12);
            client.spawn(human(TARGET, flat(50, 90, 0)).build());
            Entity monster = client.spawn(human(WALKER, Position.copyOf(server.walker.position()))
                    .movement(inCreation ? chase : null)
                    .build());
            if (!inCreation) {
                client.apply(MovementUpdate.of(WALKER, chase));
            }

            for (int tick = 1; tick <= 8 * 16; tick++) {
                float before = monster.position().y();
                server.tick(1);
                Fixtures.tick(client, 1);
                assertThat(monster.playingSubstate()).isEqualTo(RUN_FORWARD);
                // A run covers 0.25 m in a tick, and catching up at most twice that.
                assertThat(monster.position().y() - before)
                        .as("the step in tick %d", tick)
                        .isBetween(tick < 3 || "retail".equals(profile) ? 0 : 0.05f, 0.51f);
                if (tick % 16 == 0) {
                    client.apply(PositionUpdate.builder(WALKER, Position.copyOf(server.walker.position()))
                            .stamps(Stamps.NONE.with(Stamp.POSITION, tick))
                            .build());
                }
            }
            assertThat(monster.position().distanceTo(server.walker.position())).isLessThan(0.3f);
            assertThat(client.counters().get(Counter.BLIPS)).isZero();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"retail", "smooth"})
    void readyJustAfterAnOrderCancelsItOnce(String profile) {
        try (Errand errand = new Errand(Fixtures.world(named(profile)), flat(50, 50, 0))) {
            errand.send(Movement.moveTo(flat(50, 40, 0)));
            errand.world.advance(0.1);

            errand.send(gait(READY, 1));
            float heading = errand.walker.position().heading();
            errand.tick(80);

            assertThat(errand.results).containsExactly(INTERRUPTED);
            assertThat(errand.walker.hasOrder()).isFalse();
            assertThat(errand.walker.position().heading())
                    .isCloseTo(heading, within(1e-4f))
                    .isBetween(4f, 10f);
            assertThat(errand.walker.position().distanceTo(flat(50, 50, 0))).isLessThan(1e-3f);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"retail", "smooth"})
    void aGoalInTheNextLandblockIsAShortWalkAway(String profile) {
        Position start = Position.of(0xA9B5003B, 190, 60, 20.005f, 90);
        try (Errand errand = new Errand(Fixtures.world(named(profile)), start)) {
            errand.send(Movement.moveTo(Position.of(0xAAB50003, 2, 60, 20.005f, 0)));
            assertThat(errand.walker.orderDistanceLeft()).isCloseTo(4 - errand.walker.radius(), within(1e-3f));

            assertThat(errand.finish()).isLessThan(24);

            assertThat(errand.results).containsExactly(MotionResult.SUCCESS);
            assertThat(errand.walker.position().cell()).isEqualTo(0xAAB50003);
            assertThat(errand.walker.position().y()).isCloseTo(60, within(1e-3f));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"retail", "smooth"})
    void aTargetOverheadKeepsTheWalkerNearUntilItIsToldToStop(String profile) {
        try (Errand errand = new Errand(Fixtures.world(named(profile)), flat(50, 47, 0))) {
            errand.world.spawn(human(TARGET, at(Fixtures.FLAT, 50, 50, 25, 0))
                    .physicsState(PhysicsState.DEFAULT & ~PhysicsState.GRAVITY)
                    .build());
            errand.send(Movement.moveToEntity(TARGET));
            for (int tick = 0; tick < 160; tick++) {
                errand.tick(1);
                assertThat(errand.walker.position().distanceTo(flat(50, 50, 0))).isLessThan(5);
            }
            assertThat(errand.walker.orderStalledSeconds()).isPositive();

            errand.send(gait(READY, 1));
            errand.tick(16);

            assertThat(errand.results).containsExactly(INTERRUPTED);
            assertThat(errand.walker.measuredVelocity(new Vector3f()).length()).isZero();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"retail", "smooth"})
    @Tag(SteadyAllocation.TAG)
    void aBlockedMonsterKeepsWalkingAndSaysThatItIsStalled(String profile) {
        try (Errand errand = new Errand(Fixtures.world(named(profile)), at(0xA8B40001, 60, 100, 20.005f, 0))) {
            errand.send(Movement.moveTo(at(0xA8B40001, 60, 116, 20, 0)));
            errand.tick(600 * 16);

            assertThat(errand.walker.position().y()).isBetween(106.9f, 107.3f);
            assertThat(errand.walker.playingSubstate()).isEqualTo(MotionCommand.WALK_FORWARD);
            assertThat(errand.walker.orderStalledSeconds()).isBetween(590.0, 600.0);
            assertThat(SteadyAllocation.of(() -> errand.tick(160))).isZero();
            assertThat(errand.results).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"retail", "smooth"})
    @Tag(SteadyAllocation.TAG)
    void chasingATargetThatCirclesAllocatesNothing(String profile) {
        try (Errand errand = new Errand(Fixtures.world(named(profile)), flat(90, 80, 0))) {
            Entity prey = errand.spawnTarget(flat(80, 96, 0));
            errand.world.order(
                    prey,
                    Movement.of(InterpretedState.builder()
                            .forward(RUN_FORWARD)
                            .forwardSpeed(3)
                            .turn(MotionCommand.TURN_RIGHT)
                            .turnSpeed(0.4f)
                            .build()));
            errand.send(Movement.moveToEntity(TARGET), flags(MoveParameters.CAN_CHARGE));
            int[] steering = new int[1];
            Runnable halfAMinute = () -> {
                steering[0] = 0;
                for (int tick = 0; tick < 30 * 16; tick++) {
                    errand.tick(1);
                    steering[0] += errand.walker.turnSpeed() == 0 ? 0 : 1;
                }
            };

            assertThat(SteadyAllocation.of(halfAMinute)).isZero();
            assertThat(steering[0]).as("ticks with a turn key held").isBetween(30, 450);
            assertThat(errand.walker.hasOrder()).isTrue();
        }
    }

    private static Profile named(String name) {
        return Profile.find(name).orElseThrow();
    }
}
