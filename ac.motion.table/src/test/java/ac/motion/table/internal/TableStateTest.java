package ac.motion.table.internal;

import static ac.motion.api.command.MotionCommand.DEAD;
import static ac.motion.api.command.MotionCommand.HAND_COMBAT;
import static ac.motion.api.command.MotionCommand.INVALID;
import static ac.motion.api.command.MotionCommand.MAGIC;
import static ac.motion.api.command.MotionCommand.NON_COMBAT;
import static ac.motion.api.command.MotionCommand.READY;
import static ac.motion.api.command.MotionCommand.RUN_FORWARD;
import static ac.motion.api.command.MotionCommand.SIDESTEP_RIGHT;
import static ac.motion.api.command.MotionCommand.TURN_RIGHT;
import static ac.motion.api.command.MotionCommand.WAVE;
import static ac.motion.table.internal.ExampleTable.IDLE;
import static ac.motion.table.internal.ExampleTable.animation;
import static ac.motion.table.internal.ExampleTable.play;
import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.api.asset.AnimationRange;
import ac.motion.api.asset.MotionData;
import ac.motion.api.asset.MotionTable;
import ac.motion.api.command.MotionCommand;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TableStateTest {
    private final Sequence sequence = new Sequence(true);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Ready 1                                     | RunForward 2      | go@40 run@40                  | RunForward  |                         | 0     | 1
            RunForward 2                                | RunForward 3      | run@60                        | RunForward  |                         | 0     | 0
            RunForward 2                                | WalkForward 1     | halt@40 go@20 walk@20         | WalkForward |                         | 0     | 2
            Ready 1                                     | WalkForward -0.65 | halt@-13 walk@-13             | WalkForward |                         | 0     | 1
            WalkForward -0.65                           | WalkForward stop  | go@-20 idle@20                | Ready       |                         | 0     | 1
            RunForward 2                                | Wave 1            | halt@20 wave@20 go@20 run@40  | RunForward  |                         | 0     | 3
            Ready 1                                     | Cheer 1           | idle@20                       | Ready       |                         | 0     | -1
            Ready 1                                     | TurnRight -1      | idle@-20                      | TurnRight   |                         | 1.5   | 0
            RunForward 2                                | TurnRight 1.5     | run@40                        | RunForward  | TurnRight               | -2.25 | 0
            TurnRight 1                                 | RunForward 1      | go@20 run@20                  | RunForward  | TurnRight               | -1.5  | 1
            TurnRight 1                                 | Ready 1           | idle@20                       | TurnRight   |                         | -1.5  | 0
            RunForward 2, TurnRight 1.5                 | RunForward stop   | halt@20 idle@30               | TurnRight   |                         | -2.25 | 1
            RunForward 2                                | HandCombat 1      | halt@20 draw@20 idle@20       | Ready       |                         | 0     | 2
            HandCombat 1                                | NonCombat 1       | draw@-20 idle@20              | Ready       |                         | 0     | 1
            WalkForward 1, SideStepRight 1, TurnRight 1 | RunForward 1      | halt@20 go@20 run@20          | RunForward  | TurnRight SideStepRight | -3    | 2
            HandCombat 1                                | RunForward 1      | run@20                        | RunForward  |                         | 0     | 0
            RunForward 2                                | Wave stop         | run@40                        | RunForward  |                         | 0     | -1
            RunForward 2, RunForward 0                  | RunForward 1      | run@0                         | RunForward  |                         | 0     | 0
            """)
    void picksTheAnimationsForARequest(
            String from, String request, String clips, String substate, String modifiers, float omega, int count) {
        TableState state = stateOf(ExampleTable.builder());
        for (String earlier : from.split(", ")) {
            request(state, earlier);
            sequence.dropLinks(Integer.MAX_VALUE);
        }

        assertThat(request(state, request)).isEqualTo(count);

        assertThat(clips()).isEqualTo(clips);
        assertThat(state.substate()).hasToString(substate);
        List<String> listed = new ArrayList<>();
        for (int i = state.modifiers().size() - 1; i >= 0; i--) {
            listed.add(state.modifiers().command(i).toString());
        }
        assertThat(String.join(" ", listed)).isEqualTo(modifiers == null ? "" : modifiers);
        assertThat(sequence.drift().omegaZ + 0f).isEqualTo(omega);
        assertThat(sequence.drift().velocityX).isZero();
    }

    @Test
    void velocityScalesWithTheSpeedOnRebuildAndOnRescale() {
        TableState state = stateOf(ExampleTable.builder()
                .cycle(NON_COMBAT, RUN_FORWARD, play(IDLE, 20).velocity(0, 5, 0).build()));

        state.start(RUN_FORWARD, 2);
        assertThat(sequence.drift().velocityY).isEqualTo(10);
        state.start(SIDESTEP_RIGHT, 2);
        state.start(RUN_FORWARD, 3);

        assertThat(clips()).as("a link keeps its rate").isEqualTo("go@40 idle@60");
        assertThat(sequence.drift().velocityY).isEqualTo(15);
        assertThat(sequence.drift().velocityX).isEqualTo(2.5f);
    }

    @Test
    void aChangeOfStanceWithNoLinkGoesByWayOfTheDefaultStance() {
        TableState state = stateOf(ExampleTable.builder()
                .defaultSubstate(MAGIC, READY)
                .cycle(MAGIC, READY, play(IDLE, 10).build())
                .link(
                        NON_COMBAT,
                        READY,
                        MAGIC,
                        play(animation("wave", 3, 0), 24).build()));
        state.start(HAND_COMBAT, 1);
        sequence.dropLinks(1);

        assertThat(state.start(MAGIC, 1)).isEqualTo(2);
        assertThat(clips()).isEqualTo("draw@-20 wave@24 idle@10");
    }

    @Test
    void aLinkFromAnywhereServesEverySubstate() {
        TableState state = stateOf(ExampleTable.builder()
                .link(
                        NON_COMBAT,
                        INVALID,
                        WAVE,
                        play(animation("draw", 3, 0), 30).build()));
        state.start(RUN_FORWARD, 2);
        sequence.dropLinks(1);

        assertThat(state.start(WAVE, 1)).isEqualTo(1);
        assertThat(clips()).isEqualTo("draw@30 run@40");
    }

    @Test
    void aCycleMayClearTheModifiersAndRefuseNewOnes() {
        TableState state = stateOf(ExampleTable.builder()
                .cycle(NON_COMBAT, DEAD, play(IDLE, 0).clearsModifiers(true).build()));
        state.start(RUN_FORWARD, 1);
        state.start(TURN_RIGHT, 1);

        state.start(DEAD, 1);

        assertThat(state.start(TURN_RIGHT, 1)).isEqualTo(TableState.REFUSED);
        assertThat(state.modifiers().size()).isZero();
        assertThat(sequence.drift().omegaZ).isZero();
    }

    @Test
    void countsOnlyTheAnimationsThatExist() {
        MotionData missing = MotionData.builder()
                .addAnimation(AnimationRange.of(null, 0, -1, 30))
                .build();
        TableState state = stateOf(
                ExampleTable.builder().link(NON_COMBAT, READY, WAVE, missing).cycle(NON_COMBAT, DEAD, missing));

        assertThat(state.start(WAVE, 1)).isZero();
        assertThat(state.start(DEAD, 1)).isZero();
        assertThat(clips()).isEmpty();
    }

    @Test
    void stoppingEverythingDiscardsAModifierThatHasNoDataInTheNewStance() {
        TableState state = stateOf(ExampleTable.cycleOnly(play(IDLE, 20))
                .defaultSubstate(MAGIC, READY)
                .cycle(MAGIC, READY, play(IDLE, 20).build())
                .modifier(NON_COMBAT, SIDESTEP_RIGHT, MotionData.builder().build())
                .modifier(INVALID, TURN_RIGHT, MotionData.builder().build()));
        state.start(SIDESTEP_RIGHT, 1);
        state.start(TURN_RIGHT, 1);
        state.start(MAGIC, 1);
        assertThat(state.stop(SIDESTEP_RIGHT)).isEqualTo(TableState.REFUSED);
        assertThat(state.modifiers().size()).isEqualTo(2);

        state.stopAll();

        assertThat(state.modifiers().size()).isZero();
    }

    @Test
    void modifiersThatDisplaceEachOtherAsSubstatesSettle() {
        TableState state = stateOf(ExampleTable.builder()
                .cycle(NON_COMBAT, TURN_RIGHT, play(IDLE, 20).build())
                .cycle(NON_COMBAT, SIDESTEP_RIGHT, play(IDLE, 20).build()));
        state.start(TURN_RIGHT, 1);

        assertThat(state.start(SIDESTEP_RIGHT, 1)).isZero();

        assertThat(List.of(state.substate(), state.modifiers().command(0)))
                .containsExactlyInAnyOrder(TURN_RIGHT, SIDESTEP_RIGHT);
    }

    @Test
    void aTableWithNoFirstStateRefusesEverything() {
        TableState state = stateOf(MotionTable.builder(1, NON_COMBAT)
                .cycle(NON_COMBAT, READY, play(IDLE, 20).build()));

        assertThat(state.start(READY, 1)).isEqualTo(TableState.REFUSED);
        assertThat(state.stopAll()).isZero();
    }

    private TableState stateOf(MotionTable.Builder table) {
        TableState state = new TableState(table.build(), sequence, true);
        state.enterDefault();
        return state;
    }

    private static int request(TableState state, String request) {
        String[] words = request.split(" ");
        MotionCommand command = MotionCommand.named(words[0]);
        return "stop".equals(words[1]) ? state.stop(command) : state.start(command, Float.parseFloat(words[1]));
    }

    private String clips() {
        List<String> names = new ArrayList<>();
        for (int i = 0; i < sequence.size(); i++) {
            Clip clip = sequence.clip(i);
            names.add(ExampleTable.NAMES.get(clip.animation.id()) + "@" + Math.round(clip.rate));
        }
        return String.join(" ", names);
    }
}
