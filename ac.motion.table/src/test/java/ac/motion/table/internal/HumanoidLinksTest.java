package ac.motion.table.internal;

import static ac.motion.api.command.MotionCommand.MAGIC;
import static ac.motion.api.command.MotionCommand.RUN_FORWARD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.api.command.MotionCommand;
import ac.motion.table.MotionTiming;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The built-in table's links, against what is known of the real human's. */
class HumanoidLinksTest {
    private static final float FRAME = 1 / 30f;

    @ParameterizedTest
    @CsvSource({"NonCombat, 1, 0.788, 0", "NonCombat, 3, 0.788, 0", "BowCombat, 2, 0.788, 0", "Magic, 3, 0.93, 0.14"})
    void aRunnerCoastsAsFarAtAnyRate(String stance, float rate, float ahead, float aside) {
        Player runner = standing(MotionCommand.named(stance)).settle(RUN_FORWARD, rate);

        runner.playback.stop(RUN_FORWARD);
        runner.ticks(30, FRAME);

        assertThat(runner.pose.y()).isCloseTo(ahead, within(0.005f));
        assertThat(runner.pose.x()).isCloseTo(aside, within(0.005f));
    }

    @Test
    void aRunStartsFrameByFrameAsTheClientsDoes() {
        Player runner = standing(MotionCommand.NON_COMBAT);
        runner.playback.start(RUN_FORWARD, 1);

        for (float covered : new float[] {.025f, .088f, .170f, .254f, .333f, .417f, .503f, .590f, .678f, .767f}) {
            assertThat(runner.ticks(1, FRAME).pose.y()).isCloseTo(covered, within(0.001f));
        }
    }

    @Test
    void aMageLosesAMetreAndAHalfInStarting() {
        Player mage = standing(MAGIC);
        mage.playback.start(RUN_FORWARD, 3);

        assertThat(mage.ticks(30, FRAME).pose.y()).isCloseTo(12 - 1.5f, within(0.05f));
    }

    @ParameterizedTest
    @CsvSource({
        "Magic, Ready, WalkForward, 0",
        "Magic, Ready, MagicPowerUp01, 0.68",
        "Magic, Ready, MagicPowerUp10, 3.55",
        "Magic, Ready, MagicBlast, 0.71",
        "Magic, Falling, Ready, 0.533",
        "HandCombat, Falling, Ready, 0.533",
        "NonCombat, RunForward, Ready, 0.367"
    })
    void takesTheRealTime(String stance, String from, String to, double seconds) {
        MotionTiming timing = MotionTiming.of(
                        HumanoidTable.TABLE,
                        MotionCommand.named(stance),
                        MotionCommand.named(from),
                        1,
                        MotionCommand.named(to),
                        1)
                .orElseThrow();

        assertThat(timing.seconds()).isCloseTo(seconds, within(0.002));
    }

    private static Player standing(MotionCommand stance) {
        return new Player(HumanoidTable.TABLE, false).settle(stance, 1);
    }
}
