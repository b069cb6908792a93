package ac.motion.acceptance.orders;

import static ac.motion.acceptance.orders.Errand.TARGET;
import static ac.motion.acceptance.orders.Errand.WALKER;
import static ac.motion.acceptance.orders.Errand.flags;
import static ac.motion.acceptance.orders.Errand.place;
import static ac.motion.api.command.MotionResult.FAILED;
import static ac.motion.api.command.MotionResult.NO_SUCH_TARGET;
import static ac.motion.api.command.MotionResult.SUCCESS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.acceptance.animation.HandMadeTable;
import ac.motion.acceptance.animation.HandMadeTable.Reel;
import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.asset.MotionTable;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.MotionResult;
import ac.motion.api.command.Movement;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Angles;
import ac.motion.api.space.Position;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Orders that make no sense end with a result, and leave the entity at rest. */
class OddOrdersTest {
    @ParameterizedTest
    @MethodSource("ac.motion.api.profile.Profile#builtIn")
    void anOddTargetEndsTheOrder(Profile profile) {
        try (Errand errand = new Errand(MotionWorld.builder().profile(profile), Fixtures.flat(30, 30, 100))) {
            errand.world.spawn(Fixtures.human(TARGET, place(0, 0))
                    .physicsState(PhysicsState.DEFAULT | PhysicsState.ETHEREAL)
                    .build());
            for (int target : new int[] {WALKER, TARGET, 99, 0}) {
                for (Movement order : List.of(Movement.turnToEntity(target), Movement.moveToEntity(target))) {
                    errand.results.clear();
                    errand.send(order);
                    errand.finish();
                    assertRests(errand, target == WALKER || target == TARGET ? SUCCESS : NO_SUCH_TARGET);
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(floats = {0, -0f, -1, Float.NaN, Float.POSITIVE_INFINITY, 0.0005f})
    void aSpeedThatCannotTurnFails(float speed) {
        for (Movement order : List.of(Movement.turnTo(90), Movement.moveTo(place(9, 0)))) {
            try (Errand errand = Errand.onExampleTable(Profile.RETAIL)) {
                errand.send(order, flags(0).desiredHeading(90).speed(speed));
                errand.finish();
                assertRests(errand, FAILED);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"720, 0", "-90, 270", "360, 0", "450.5, 90.5", "-0.00001, 0", "1e30, 120"})
    void anyHeadingIsBroughtIntoRange(float asked, float reached) {
        try (Errand errand = new Errand(MotionWorld.builder(), Fixtures.flat(30, 30, 200))) {
            errand.send(Movement.turnTo(asked));

            assertThat(errand.finish()).as("ticks, a half turn being 34").isBetween(10, 34);
            assertThat(Angles.turn(errand.walker.position().heading(), reached)).isCloseTo(0, within(1e-3f));
            assertRests(errand, SUCCESS);
        }
    }

    @ParameterizedTest
    @MethodSource("ac.motion.api.profile.Profile#builtIn")
    void aTurnThatLeapsFarBeyondItsHeadingStillEndsThere(Profile profile) {
        Random random = new Random(7);
        try (Errand errand = Errand.onExampleTable(profile)) {
            for (int i = 0; i < 100; i++) {
                float heading = 360 * random.nextFloat();
                // From 200 to 340 degrees in each tick.
                float speed = (float) Math.toRadians(200 + 140 * random.nextDouble()) * 16 / 1.5f;
                errand.send(Movement.turnTo(0), flags(0).desiredHeading(heading).speed(speed));

                assertThat(errand.finish()).isLessThanOrEqualTo(1);
                assertThat(Angles.turn(errand.walker.position().heading(), heading))
                        .isCloseTo(0, within(1e-3f));
                errand.tick(2);
            }
            assertThat(errand.results).hasSize(100).containsOnly(SUCCESS);
        }
    }

    @Test
    void aTurnThatDoesNotTurnIsGivenUp() {
        MotionTable.Builder table = HandMadeTable.example()
                .cycle(
                        MotionCommand.NON_COMBAT,
                        MotionCommand.TURN_RIGHT,
                        Reel.IDLE.motion().build());
        try (Errand errand = new Errand(HandMadeTable.world(Profile.RETAIL, table), place(0, 0))) {
            errand.send(Movement.turnTo(90));
            errand.finish();
            assertRests(errand, FAILED);
        }
    }

    @Test
    void aTableWithNoWalkRefusesTheOrder() {
        MotionTable.Builder table = MotionTable.builder(1, MotionCommand.NON_COMBAT)
                .defaultSubstate(MotionCommand.NON_COMBAT, MotionCommand.READY)
                .cycle(
                        MotionCommand.NON_COMBAT,
                        MotionCommand.READY,
                        Reel.IDLE.motion().build());
        try (Errand errand = new Errand(HandMadeTable.world(Profile.RETAIL, table), place(0, 0))) {
            errand.send(Movement.moveTo(place(0, 9)));
            assertRests(errand, MotionResult.NOT_IN_TABLE);
        }
    }

    private static void assertRests(Errand errand, MotionResult result) {
        errand.tick(8);
        Position before = Position.copyOf(errand.walker.position());
        errand.tick(8);
        assertThat(errand.results).containsExactly(result);
        assertThat(errand.walker.playingSubstate()).isEqualTo(MotionCommand.READY);
        assertThat(errand.walker.position().distanceTo(before)).isZero();
        assertThat(errand.walker.position().heading()).isCloseTo(before.heading(), within(1e-4f));
    }
}
