package ac.motion.table.internal;

import static ac.motion.api.command.MotionCommand.RUN_FORWARD;
import static ac.motion.api.command.MotionCommand.SIDESTEP_RIGHT;
import static ac.motion.api.command.MotionCommand.TURN_RIGHT;
import static ac.motion.api.command.MotionCommand.WALK_FORWARD;
import static ac.motion.table.internal.ExampleTable.cycleOnly;
import static ac.motion.table.internal.ExampleTable.play;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.api.asset.Animation;
import ac.motion.api.asset.MotionTable;
import ac.motion.api.space.Angles;
import ac.motion.api.space.Frame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PartialFramesTest {
    private static final MotionTable TABLE = ExampleTable.builder().build();

    @ParameterizedTest
    @CsvSource({"1, 0.0333", "1.137, 0.1", "-0.65, 0.0333", "-2.3, 0.007", "0.00001, 0.05"})
    void aSteadyWalkCoversTheSameGroundInEveryTick(float speed, float dt) {
        Player player = new Player(TABLE, false).settle(WALK_FORWARD, speed);
        float expected = 3.12f * speed * dt;

        for (int tick = 0; tick < 300; tick++) {
            assertThat(player.tick(dt).y()).isCloseTo(expected, within(Math.abs(expected) * 1e-5f));
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 4", "1, 17", "1, 64", "1, 1000", "-1, 17", "-1, 64"})
    void aTurningRunFollowsTheCircleOfWholeFramesAtAnyTickRate(float speed, int ticksASecond) {
        Player whole = new Player(TABLE, true);
        Player partial = new Player(TABLE, false);
        for (Player player : new Player[] {whole, partial}) {
            player.settle(RUN_FORWARD, speed).settle(SIDESTEP_RIGHT, 0.5f).settle(TURN_RIGHT, 1.5f);
        }

        // The extra sliver only makes sure that the last frame is crossed.
        whole.ticks(3 * 64, 1f / 64).tick(0.001f);
        partial.ticks(3 * ticksASecond, 1f / ticksASecond);

        assertSamePlace(partial.pose, whole.pose);
    }

    @ParameterizedTest
    @ValueSource(floats = {16, -16})
    void stepsThatTurnAddUpToTheWholeFrames(float rate) {
        Animation.Builder twisting = Animation.builder(1, 5);
        for (int frame = 0; frame < 5; frame++) {
            twisting.rootMotion(
                    frame, new Frame().setOrigin(0.1f, 0.05f * frame, 0.02f).spin(0.1, -0.05 * frame, 0.3));
        }
        MotionTable table = cycleOnly(play(twisting.build(), rate)).build();

        Player whole = new Player(table, true).ticks(16, 1f / 16);
        Player partial = new Player(table, false).ticks(37, 1f / 37);

        assertSamePlace(partial.pose, whole.pose);
    }

    @ParameterizedTest
    @CsvSource({"10, 80", "-10, -150"})
    void anUnevenCycleKeepsRetailsMeanSpeed(float rate, float metres) {
        for (boolean whole : new boolean[] {true, false}) {
            Player player =
                    new Player(cycleOnly(play(SequenceTest.UNEVEN, rate)).build(), whole);

            assertThat(player.ticks(64, 1f / 16).pose.y()).isCloseTo(metres, within(0.02f));
        }
    }

    @Test
    void aLinkMovesByEachOfItsOwnFramesOnce() {
        Player player = new Player(TABLE, false).settle(RUN_FORWARD, 1);
        player.playback.stop(RUN_FORWARD);

        assertThat(player.ticks(30, 0.033f).pose.y()).isCloseTo(0.1f, within(1e-6f));
    }

    @Test
    void aTurnTooSlightForRetailStillAddsUp() {
        Player player = new Player(TABLE, false).settle(RUN_FORWARD, 1).settle(TURN_RIGHT, 0.001f);

        assertThat(player.ticks(300, 1f / 30).pose.heading()).isCloseTo(0.85944f, within(1e-3f));
    }

    @Test
    void aNearlyFrozenCycleTurnsOnTheSpot() {
        Player player = new Player(TABLE, false)
                .settle(RUN_FORWARD, (float) (1.5 / 20 / (2 * Math.PI)))
                .settle(TURN_RIGHT, 1);

        player.ticks(10, 0.1f);

        assertThat(player.pose.heading()).isCloseTo(85.94367f, within(1e-3f));
        assertThat(player.pose.originLength()).isLessThan(0.048f);
    }

    private static void assertSamePlace(Frame actual, Frame expected) {
        assertThat(actual.x()).isCloseTo(expected.x(), within(2e-3f));
        assertThat(actual.y()).isCloseTo(expected.y(), within(2e-3f));
        assertThat(actual.z()).isCloseTo(expected.z(), within(2e-3f));
        assertThat(Angles.turn(actual.heading(), expected.heading())).isCloseTo(0, within(0.03f));
    }
}
