package ac.motion.table.internal;

import static ac.motion.api.command.MotionCommand.HAND_COMBAT;
import static ac.motion.api.command.MotionCommand.INVALID;
import static ac.motion.api.command.MotionCommand.NON_COMBAT;
import static ac.motion.api.command.MotionCommand.READY;
import static ac.motion.api.command.MotionCommand.RUN_FORWARD;
import static ac.motion.api.command.MotionCommand.SIDESTEP_RIGHT;
import static ac.motion.api.command.MotionCommand.TURN_RIGHT;
import static ac.motion.api.command.MotionCommand.WALK_FORWARD;
import static ac.motion.api.command.MotionCommand.WAVE;
import static ac.motion.table.internal.ExampleTable.IDLE;
import static ac.motion.table.internal.ExampleTable.play;
import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.api.asset.Animation;
import ac.motion.api.asset.AnimationHook;
import ac.motion.api.asset.HookType;
import ac.motion.api.asset.MotionData;
import ac.motion.api.asset.MotionTable;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TablePlaybackTest {
    private static final float TICK = 1f / 16;
    private static final MotionTable TABLE = ExampleTable.builder().build();
    private static final List<MotionCommand> COMMANDS =
            List.of(READY, WALK_FORWARD, RUN_FORWARD, TURN_RIGHT, SIDESTEP_RIGHT, WAVE, HAND_COMBAT, NON_COMBAT);

    private final Player player = new Player(TABLE, true);
    private final TablePlayback playback = player.playback;

    @Test
    void beginsWithOneRequestQueued() {
        assertThat(new Player(new TablePlayback(TABLE, null, Profile.RETAIL)).ticks(1, TICK).done)
                .containsExactly("Ready");
    }

    @Test
    void anActionPlaysOverTheSubstateAndThenRestoresIt() {
        player.settle(RUN_FORWARD, 2);
        playback.start(WAVE, 1);
        playback.start(TURN_RIGHT, 1);

        assertThat(animationsPlayed(14)).containsExactly("halt", "wave", "go");
        assertThat(player.done).isEmpty();
        assertThat(animationsPlayed(1)).containsExactly("run");
        assertThat(player.done).containsExactly("Wave", "TurnRight");
        assertThat(playback.frameRate()).isEqualTo(40);
    }

    @Test
    void tappingAKeyPilesUpNoLinks() {
        playback.start(RUN_FORWARD, 1);
        playback.stop(RUN_FORWARD);
        playback.start(RUN_FORWARD, 1);

        assertThat(animationsPlayed(4)).containsExactly("go", "run");
        assertThat(player.done).containsExactly("RunForward", "Ready", "RunForward");
    }

    @Test
    void anActionInBetweenIsNeverSkipped() {
        playback.start(RUN_FORWARD, 1);
        playback.stop(RUN_FORWARD);
        playback.start(WAVE, 1);
        playback.start(RUN_FORWARD, 1);

        assertThat(animationsPlayed(32)).containsExactly("go", "halt", "wave", "go", "run");
    }

    @Test
    void aStanceThatIsTakenBackAtOnceIsNotPlayed() {
        playback.start(NON_COMBAT, 1);
        playback.start(HAND_COMBAT, 1);
        playback.start(NON_COMBAT, 1);

        assertThat(animationsPlayed(1)).containsExactly("idle");
        assertThat(player.done).hasSize(3);
    }

    @Test
    void abandoningCutsEveryRequestShortAndMayKeepTheLinks() {
        playback.start(WAVE, 1);
        playback.abandonRequests(false, player);
        assertThat(animationsPlayed(1)).containsExactly("wave");

        playback.start(RUN_FORWARD, 1);
        playback.abandonRequests(true, player);

        assertThat(playback.frame()).isZero();
        assertThat(animationsPlayed(1)).containsExactly("run");
        assertThat(player.done).containsExactly("Wave cut", "RunForward cut");
    }

    @Test
    void aRefusalQueuesNothingAndChangesNothing() {
        long before = player.hash();

        assertThat(playback.start(MotionCommand.named("Cheer"), 1)).isFalse();
        assertThat(playback.start(RUN_FORWARD, Float.NaN)).isFalse();
        assertThat(playback.stop(TURN_RIGHT)).isFalse();

        assertThat(player.hash()).isEqualTo(before);
    }

    @Test
    void aFloodIsBoundedAndEveryAcceptedRequestStillFinishes() {
        player.settle(RUN_FORWARD, 1);
        int accepted = 0;
        for (int i = 0; i < 10_000; i++) {
            accepted += playback.start(WAVE, 1) ? 1 : 0;
        }
        playback.stopAll();
        playback.stopAll();

        player.ticks(400, 0.2f);

        assertThat(accepted).isEqualTo(RequestQueue.CAPACITY);
        assertThat(player.done).hasSize(accepted + 2).endsWith("Wave", "Ready", "Ready");
        assertThat(animationsPlayed(1)).containsExactly("idle");
    }

    @Test
    void aFloodOfHooksLosesNoEndOfAnAnimation() {
        Animation.Builder noisy = Animation.builder(6, 2);
        for (int i = 0; i < 1000; i++) {
            noisy.addHook(0, AnimationHook.of(HookType.SOUND, AnimationHook.BOTH, i));
        }
        Player loud = new Player(
                ExampleTable.builder()
                        .link(NON_COMBAT, READY, WAVE, play(noisy.build(), 40).build())
                        .build(),
                true);
        loud.playback.start(WAVE, 1);

        loud.tick(TICK);

        assertThat(loud.hooks).hasSize(FiredHooks.CAPACITY);
        assertThat(loud.done).containsExactly("Wave");
    }

    @Test
    void theCycleAndTheModifiersDriveAxesButLinksDoNot() {
        playback.start(RUN_FORWARD, 1);
        assertThat(axes(playback)).isEqualTo("forward");
        playback.start(TURN_RIGHT, 1);
        assertThat(axes(playback)).isEqualTo("forward turn");
        playback.stop(RUN_FORWARD);
        assertThat(axes(playback)).isEqualTo("turn");
        playback.stopAll();
        assertThat(axes(playback)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aModifierThatRestoringLosesStillOwnsItsAxis(boolean whole) {
        Player runner = new Player(TABLE, whole)
                .settle(WALK_FORWARD, 1)
                .settle(SIDESTEP_RIGHT, 1)
                .settle(TURN_RIGHT, 1);

        runner.settle(RUN_FORWARD, 1);

        assertThat(runner.playback.velocity(new Vector3f()).x).isZero();
        assertThat(axes(runner.playback)).isEqualTo("forward sideways turn");
    }

    @Test
    void swayAndEmptyDataDriveNothing() {
        Animation sway = Animation.builder(1, 2)
                .rootMotion(0, new Frame().setOrigin(0.1f, 0.1f, 0).setHeading(3))
                .rootMotion(1, new Frame().setOrigin(-0.1f, -0.1f, 0).setHeading(357))
                .build();
        MotionTable table = ExampleTable.builder()
                .cycle(NON_COMBAT, RUN_FORWARD, play(sway, 30).build())
                .cycle(
                        NON_COMBAT,
                        WALK_FORWARD,
                        play(IDLE, 30).velocity(0, 2, 0).build())
                .modifier(INVALID, SIDESTEP_RIGHT, MotionData.builder().build())
                .build();
        Player swaying = new Player(table, false).settle(RUN_FORWARD, 1).settle(SIDESTEP_RIGHT, 1);

        assertThat(axes(swaying.playback)).isEmpty();
        assertThat(axes(swaying.settle(WALK_FORWARD, 1).playback)).isEqualTo("forward");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aCopyBehavesAsTheOriginalAndEveryRequestFinishes(boolean whole) {
        for (int seed = 0; seed < 100; seed++) {
            Player original = new Player(TABLE, whole);
            int requests = act(original, new Random(seed));
            original.playback.advance(0.2f, new Frame());
            int heard = original.done.size();
            Player copy = new Player(original.playback.copy());
            copy.pose.setFrame(original.pose);
            long before = original.hash();

            requests += act(original, new Random(~seed));
            assertThat(copy.hash()).isEqualTo(before).isNotEqualTo(original.hash());
            act(copy, new Random(~seed));

            assertThat(copy.hash()).isEqualTo(original.hash());
            assertThat(copy.pose).hasToString(original.pose.toString());
            assertThat(copy.done).isEqualTo(original.done.subList(heard, original.done.size()));
            assertThat(original.ticks(200, 0.2f).done).as("seed %d", seed).hasSize(requests);
        }
    }

    /** Makes random requests between ticks, and gives the number that were accepted. */
    private static int act(Player actor, Random random) {
        int accepted = 0;
        for (int i = 0; i < 40; i++) {
            MotionCommand command = COMMANDS.get(random.nextInt(COMMANDS.size()));
            float speed = (0.5f + random.nextFloat()) * (random.nextInt(4) == 0 ? -1 : 1);
            switch (random.nextInt(4)) {
                case 0 -> actor.tick(0.2f * random.nextFloat());
                case 1 -> accepted += actor.playback.stop(command) ? 1 : 0;
                default -> accepted += actor.playback.start(command, speed) ? 1 : 0;
            }
        }
        return accepted;
    }

    private static String axes(TablePlayback of) {
        return ((of.movesForward() ? "forward " : "")
                        + (of.movesSideways() ? "sideways " : "")
                        + (of.turns() ? "turn" : ""))
                .trim();
    }

    private List<String> animationsPlayed(int ticks) {
        List<String> names = new ArrayList<>();
        for (int i = 0; i < ticks; i++) {
            player.tick(TICK);
            String name = ExampleTable.NAMES.get(playback.animation());
            if (names.isEmpty() || !names.get(names.size() - 1).equals(name)) {
                names.add(name);
            }
        }
        return names;
    }
}
