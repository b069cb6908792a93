package ac.motion.table.internal;

import static ac.motion.api.command.MotionCommand.HAND_COMBAT;
import static ac.motion.api.command.MotionCommand.MAGIC;
import static ac.motion.api.command.MotionCommand.NON_COMBAT;
import static ac.motion.api.command.MotionCommand.READY;
import static ac.motion.api.command.MotionCommand.RUN_FORWARD;
import static ac.motion.api.command.MotionCommand.SITTING;
import static ac.motion.api.command.MotionCommand.TURN_RIGHT;
import static ac.motion.api.command.MotionCommand.WALK_FORWARD;
import static ac.motion.api.command.MotionCommand.WAVE;
import static ac.motion.table.internal.ExampleTable.play;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import ac.motion.api.asset.AnimationRange;
import ac.motion.api.asset.MotionTable;
import ac.motion.table.CycleTiming;
import ac.motion.table.MotionTiming;
import ac.motion.table.TimedHook;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TimingTest {
    private static final MotionTable TABLE = ExampleTable.builder()
            .link(
                    NON_COMBAT,
                    READY,
                    WAVE,
                    play(SequenceTest.UNEVEN, 10)
                            .addAnimation(AnimationRange.whole(SequenceTest.UNEVEN, -8))
                            .build())
            .cycle(NON_COMBAT, SITTING, play(SequenceTest.UNEVEN, 10).build())
            .build();

    @ParameterizedTest
    @ValueSource(floats = {1, 1.7f})
    void saysWhatAnEntityThenDoes(float speed) {
        MotionTiming timing =
                MotionTiming.of(TABLE, NON_COMBAT, RUN_FORWARD, 2, WAVE, speed).orElseThrow();
        assertThat(timing.seconds()).isCloseTo(0.2 + 0.9 / speed + 0.2, within(1e-4));
        assertThat(timing.hooks())
                .extracting(hook -> (char) hook.hook().intValue(0))
                .containsExactly('a', 'b', 'd', 'c');

        Player player = new Player(TABLE, true).settle(RUN_FORWARD, 2);
        player.playback.start(WAVE, speed);
        int ticks = 0;
        for (TimedHook hook : timing.hooks()) {
            for (; player.hooks.isEmpty(); ticks++) {
                player.tick(0.001f);
            }
            assertThat(player.hooks.remove(0)).isSameAs(hook.hook());
            assertThat(ticks * 0.001).isCloseTo(hook.seconds(), within(0.0011));
        }
        for (; player.done.isEmpty(); ticks++) {
            player.tick(0.001f);
        }
        assertThat(ticks * 0.001).isCloseTo(timing.seconds(), within(0.0011));
    }

    @Test
    void timesAChangeOfStance() {
        assertThat(MotionTiming.of(TABLE, NON_COMBAT, HAND_COMBAT, 2)
                        .orElseThrow()
                        .seconds())
                .isEqualTo(0.15);
        assertThat(MotionTiming.of(TABLE, HAND_COMBAT, HAND_COMBAT, 1)
                        .orElseThrow()
                        .seconds())
                .isZero();
        assertThat(MotionTiming.of(TABLE, NON_COMBAT, WAVE, 0).orElseThrow().seconds())
                .isInfinite();
    }

    @Test
    void hasNoAnswerWhereTheTableHasNoData() {
        assertThat(MotionTiming.of(TABLE, HAND_COMBAT, WAVE, 1)).isEmpty();
        assertThat(MotionTiming.of(TABLE, MAGIC, READY, 1)).isEmpty();
        assertThat(CycleTiming.of(TABLE, NON_COMBAT, WAVE, 1)).isEmpty();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> CycleTiming.of(TABLE, NON_COMBAT, READY, Float.NaN))
                .withMessageContaining("speed NaN");
    }

    @Test
    void measuresCycles() {
        CycleTiming backward =
                CycleTiming.of(TABLE, NON_COMBAT, WALK_FORWARD, -0.65f).orElseThrow();
        assertThat(backward.velocity(new Vector3f()).y).isCloseTo(-2.028f, within(1e-5f));
        assertThat(CycleTiming.of(TABLE, NON_COMBAT, TURN_RIGHT, 1.5f)
                        .orElseThrow()
                        .turnRate())
                .isEqualTo(-2.25f);

        CycleTiming uneven = CycleTiming.of(TABLE, NON_COMBAT, SITTING, 1).orElseThrow();
        assertThat(uneven.metresPerSecond()).as("1 + 2 + 4 + 1 m a pass").isEqualTo(20);
        assertThat(uneven.seconds()).isEqualTo(0.4);
        assertThat(uneven.hooks()).extracting(TimedHook::seconds).containsExactly(0.1, 0.2);
    }
}
