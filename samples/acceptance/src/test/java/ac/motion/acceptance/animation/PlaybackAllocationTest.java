package ac.motion.acceptance.animation;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.acceptance.support.SteadyAllocation;
import ac.motion.api.MotionWorld;
import ac.motion.api.asset.AnimationHook;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Frame;
import ac.motion.api.spi.Animator;
import ac.motion.api.spi.Playback;
import ac.motion.api.spi.PlaybackListener;
import ac.motion.api.spi.Playbacks;
import ac.motion.api.spi.WorldContext;
import ac.motion.dat.GameFiles;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlaybackAllocationTest implements Animator, PlaybackListener {
    private final MotionCommand[] commands = Stream.of(
                    "HandCombat",
                    "AttackLow1",
                    "NonCombat",
                    "RunForward",
                    "TurnRight",
                    "SideStepRight",
                    "Wave",
                    "WalkForward")
            .map(MotionCommand::named)
            .toArray(MotionCommand[]::new);
    private final Frame offset = new Frame();
    private Playbacks playbacks;
    private int hooks;
    private int finished;

    @ParameterizedTest
    @ValueSource(strings = {"retail", "smooth"})
    @Tag(SteadyAllocation.TAG)
    void startingStoppingAndPlayingAllocateNothingOnceWarm(String profile) {
        try (MotionWorld world = MotionWorld.builder()
                .profile(Profile.find(profile).orElseThrow())
                .with(this)
                .build()) {
            Playback playback = playbacks.create(GameFiles.open(Fixtures.DAT).table(0x09000001), null);
            Runnable routine = () -> perform(playback);

            assertThat(SteadyAllocation.of(routine)).isZero();
            assertThat(hooks).isPositive();
            assertThat(finished).isGreaterThan(commands.length);
        }
    }

    private void perform(Playback playback) {
        for (MotionCommand command : commands) {
            playback.start(command, 1.3f);
            playback.turns();
        }
        playback.stop(MotionCommand.TURN_RIGHT);
        playback.stopAll();
        for (int tick = 0; tick < 160; tick++) {
            playback.advance(0.05f, offset.setIdentity());
            playback.runHooks(this);
            playback.finishIdleRequests(this);
        }
    }

    @Override
    public String id() {
        return "tap";
    }

    @Override
    public Playbacks open(WorldContext world) {
        playbacks = ServiceLoader.load(Animator.class).findFirst().orElseThrow().open(world);
        return playbacks;
    }

    @Override
    public void hookFired(AnimationHook hook) {
        hooks++;
    }

    @Override
    public void requestDone(MotionCommand command, boolean played) {
        finished++;
    }
}
