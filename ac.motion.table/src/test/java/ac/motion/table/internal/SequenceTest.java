package ac.motion.table.internal;

import static ac.motion.table.internal.ExampleTable.IDLE;
import static ac.motion.table.internal.ExampleTable.cycleOnly;
import static ac.motion.table.internal.ExampleTable.play;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.api.asset.Animation;
import ac.motion.api.asset.AnimationHook;
import ac.motion.api.asset.AnimationRange;
import ac.motion.api.asset.HookType;
import ac.motion.api.asset.MotionData;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Frame;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SequenceTest {
    /** Steps of 1, 2, 4 and 8 m, with hooks a (both ways), b (forward), c (backward) and d (both ways). */
    static final Animation UNEVEN = uneven();

    @ParameterizedTest
    @CsvSource({
        "10, 1, 1.25, 1, a", "10, 2, 2.5, 2, b", "10, 3, 3.75, 4, ''", "10, 4, 1, 2, a", "10, 5, 2.25, 2, b",
        "-10, 1, 2.7498, -8, d", "-10, 2, 1.4998, -4, c", "-10, 3, 0.2498, -2, ''", "-10, 4, 2.9996, -9, d",
                "-10, 5, 1.7496, -4, c"
    })
    void stepsWholeFramesAndFiresHooksAlikeInBothModes(float rate, int call, double frame, float y, String hooks) {
        for (boolean whole : new boolean[] {true, false}) {
            Player player = new Player(cycleOnly(play(UNEVEN, rate)).build(), whole).ticks(call - 1, 0.125f);
            player.hooks.clear();

            Frame offset = player.tick(0.125f);

            assertThat(player.playback.frame()).isCloseTo(frame, within(1e-5));
            assertThat(letters(player)).isEqualTo(hooks);
            if (whole) {
                assertThat(offset.y()).isEqualTo(y);
            }
        }
    }

    @Test
    void evenPureVelocityComesInWholeFrames() {
        Player player = new Player(cycleOnly(play(IDLE, 10).velocity(0, 5, 0)).build(), true);

        assertThat(player.tick(0.0625f).y()).isZero();
        assertThat(player.tick(0.0625f).y()).isEqualTo(0.5f);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aHeldPoseAndAnEmptySequenceDriftContinuously(boolean whole) {
        for (MotionData.Builder cycle : new MotionData.Builder[] {play(IDLE, 0), MotionData.builder()}) {
            Player player = new Player(
                    cycleOnly(cycle.velocity(0, 0, 2).omega(0, 0, -1)).build(), whole);

            Frame offset = player.tick(0.01f);

            assertThat(offset.z()).isCloseTo(0.02f, within(1e-7f));
            assertThat(offset.heading()).isCloseTo(0.572958f, within(1e-5f));
        }
    }

    @Test
    void playingBackwardUndoesStepsThatTurn() {
        Frame step = new Frame().setOrigin(0.1f, 0.3f, 0).setHeading(20);
        Animation arc = Animation.builder(1, 3).rootMotion(2, step).build();
        Player player = new Player(cycleOnly(play(arc, -10)).build(), true);

        Frame there = player.tick(0.1f).combine(step);

        assertThat(there.originLength()).isLessThan(1e-6f);
        assertThat(there.qw()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"true, 1e6", "true, -1e6", "false, 1e6", "false, -1e6"})
    void anAbsurdRateOnOneFrameIsCutShort(boolean whole, float rate) {
        MotionData.Builder oneFrame = MotionData.builder().addAnimation(AnimationRange.of(UNEVEN, 0, 0, rate));
        Player player = new Player(cycleOnly(oneFrame).build(), whole);

        assertThat(Math.abs(player.tick(1e6f).y())).isBetween(4000f, 4097f);
    }

    @Test
    void aVeryLongAnimationStartsWithinItsLastFrameInReverse() {
        Player player = new Player(
                cycleOnly(play(Animation.builder(1, 60_000).build(), -30)).build(), true);

        assertThat(player.playback.frame()).isStrictlyBetween(59_999.9, 60_000.0);
    }

    @Test
    void withNoTableTheDefaultAnimationPlaysAndGivesThePose() {
        float[] parts = {1, 0, 0, 1, 0, 0, 0, 2, 0, 0, 1, 0, 0, 0};
        Animation sway = Animation.builder(7, 2).partFrames(1, () -> parts).build();
        Player player = new Player(new TablePlayback(null, sway, Profile.RETAIL)).ticks(1, 0.05f);
        Frame part = new Frame();

        assertThat(player.playback.animation()).isEqualTo(7);
        assertThat(player.playback.partFrame(0, part)).isTrue();
        assertThat(part.x()).isEqualTo(2);
        assertThat(player.playback.partFrame(1, part)).isFalse();
        assertThat(player.done).isEmpty();
    }

    private static String letters(Player player) {
        return player.hooks.stream()
                .map(hook -> Character.toString(hook.intValue(0)))
                .collect(Collectors.joining());
    }

    private static Animation uneven() {
        int[] directions = {AnimationHook.BOTH, AnimationHook.FORWARD, AnimationHook.BACKWARD, AnimationHook.BOTH};
        Animation.Builder builder = Animation.builder(1, 4);
        for (int frame = 0; frame < 4; frame++) {
            builder.rootMotion(frame, new Frame().setOrigin(0, 1 << frame, 0));
            builder.addHook(frame, AnimationHook.of(HookType.SOUND, directions[frame], 'a' + frame));
        }
        return builder.build();
    }
}
