package ac.motion.acceptance.animation;

import static ac.motion.acceptance.support.Fixtures.flat;
import static ac.motion.acceptance.support.Fixtures.tick;
import static ac.motion.api.command.MotionCommand.HAND_COMBAT;
import static ac.motion.api.command.MotionCommand.NON_COMBAT;
import static ac.motion.api.command.MotionCommand.READY;
import static ac.motion.api.command.MotionCommand.RUN_FORWARD;
import static ac.motion.api.command.MotionCommand.SIDESTEP_RIGHT;
import static ac.motion.api.command.MotionCommand.SITTING;
import static ac.motion.api.command.MotionCommand.TURN_RIGHT;
import static ac.motion.api.command.MotionCommand.WALK_FORWARD;
import static ac.motion.api.command.MotionCommand.WAVE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.acceptance.animation.HandMadeTable.Reel;
import ac.motion.api.MotionWorld;
import ac.motion.api.body.Controller;
import ac.motion.api.command.Action;
import ac.motion.api.command.HoldKey;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.Movement;
import ac.motion.api.command.RawState;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.WorldListener;
import ac.motion.api.event.Input;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.VectorUpdate;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Angles;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** From keys and server states to what the table plays, in the retail profile. */
class InterpreterTest implements WorldListener {
    private final List<MotionCommand> finished = new ArrayList<>();
    private final MotionWorld world = HandMadeTable.world(
                    Profile.RETAIL,
                    HandMadeTable.example()
                            .defaultSubstate(HAND_COMBAT, READY)
                            .cycle(HAND_COMBAT, READY, Reel.IDLE.motion().build()))
            .listener(this)
            .build();

    @Override
    public void motionFinished(Entity entity, MotionCommand command, boolean played) {
        finished.add(command);
    }

    @AfterEach
    void close() {
        world.close();
    }

    @ParameterizedTest
    @CsvSource({
        "WalkForward, WALK, 2, WalkForward, 1", "WalkForward, RUN, 2, RunForward, 2",
        "WalkBackwards, WALK, 2, WalkForward, -0.65", "WalkBackwards, RUN, 2, WalkForward, -1.3",
        "SideStepLeft, WALK, 2, SideStepRight, -1.248", "SideStepRight, RUN, 2, SideStepRight, 2.496",
        "SideStepLeft, RUN, 3, SideStepRight, -3", "TurnLeft, WALK, 2, TurnRight, -1",
        "TurnLeft, RUN, 2, TurnRight, -1.5", "RunForward, RUN, 2, RunForward, 1"
    })
    void backwardIsForwardInReverseAndLeftIsRightNegated(
            String key, HoldKey pace, float runRate, String played, float speed) {
        Entity player = world.spawn(
                creature(1).controller(Controller.KEYS).runRate(runRate).build());
        RawState.Builder keys = RawState.builder().holdKey(pace);
        MotionCommand command = MotionCommand.named(key);
        if (key.startsWith("Side")) {
            keys.sidestep(command);
        } else if (key.startsWith("Turn")) {
            keys.turn(command);
        } else {
            keys.forward(command);
        }

        world.apply(Input.builder(1, keys.build()).build());
        tick(world, 8);

        assertThat(player.playingSubstate()).hasToString(played);
        assertThat(player.animationRate() / 20).isCloseTo(speed, within(1e-5f));
    }

    @ParameterizedTest
    @CsvSource({
        "WalkForward, -0.65, 0, 1, 0, -2.028", "WalkForward, 1, -1.248, 1, -1.56, 3.12",
        "WalkForward, 2, 0, 1, 0, 4", "RunForward, 2, 2.496, 2, 2.90676, 7.45324"
    })
    void stateVelocityIsCappedByTheRunRate(
            String forward, float speed, float sidestep, float runRate, float x, float y) {
        Entity entity = world.spawn(creature(1).runRate(runRate).build());

        send(
                1,
                InterpretedState.builder()
                        .forward(MotionCommand.named(forward))
                        .forwardSpeed(speed)
                        .sidestep(SIDESTEP_RIGHT)
                        .sidestepSpeed(sidestep));

        assertThat(entity.stateVelocity(new Vector3f()).distance(x, y, 0)).isLessThan(1e-4f);
    }

    @ParameterizedTest
    @CsvSource({
        "0, 1, true",
        "0, 0x3FFF, true",
        "0x7FFF, 0, true",
        "0x7FF0, 5, true",
        "0x4000, 0, true",
        "0, 0, false",
        "5, 4, false",
        "0, 0x4000, false"
    })
    void anActionPlaysOnlyIfItsStampIsNewer(int stored, int incoming, boolean plays) {
        Entity entity = world.spawn(creature(1).build());
        for (int stamp : new int[] {stored / 3, 2 * stored / 3, stored}) {
            send(1, waving(stamp));
        }
        tick(world, 32);

        send(1, waving(incoming));

        assertThat(entity.animation()).isEqualTo((plays ? Reel.WAVE : Reel.IDLE).id());
    }

    @ParameterizedTest
    @CsvSource({
        "RunForward, 1, false, 1, GO, 1.25, 0, 0.05, 0, false",
        "RunForward, 1, false, 3, GO, 3.75, 0, 0.15, 0, false",
        "RunForward, 1, false, 4, RUN, 1, 0, 0.55, 0, true",
        "RunForward, 1, false, 16, RUN, 16, 0, 3.55, 0, true",
        "RunForward, 1, false, 32, RUN, 16, 0, 7.55, 0, true",
        "WalkForward, -0.65, false, 1, HALT, 3.1873, 0, 0, 0, false",
        "WalkForward, -0.65, false, 5, WALK, 19.9371, 0, -0.1, 0, true",
        "WalkForward, -0.65, false, 32, WALK, 17.9994, 0, -3.532, 0, true",
        "RunForward, 1, true, 16, RUN, 16, 2.34347, 2.30377, 85.94367, true",
        "RunForward, 1, true, 32, RUN, 16, 5.25639, 0.12725, 171.88734, true",
        "RunForward, 1, true, 64, RUN, 16, 0.10045, -1.18867, 343.77469, true"
    })
    void ticksMoveTheBodyInWholeFrames(
            String forward,
            float speed,
            boolean turning,
            int ticks,
            Reel reel,
            double frame,
            float x,
            float y,
            float heading,
            boolean done) {
        Entity entity = world.spawn(creature(1).build());
        MotionCommand command = MotionCommand.named(forward);
        send(
                1,
                InterpretedState.builder()
                        .forward(command)
                        .forwardSpeed(speed)
                        .turn(turning ? TURN_RIGHT : MotionCommand.INVALID));

        tick(world, ticks);

        assertAt(entity, reel, frame, x, y);
        assertThat(Angles.turn(entity.position().heading(), heading)).isCloseTo(0, within(1e-3f));
        assertThat(finished.contains(command)).isEqualTo(done);
    }

    @Test
    void aStopPlaysItsLinkAndIsThenFinished() {
        Entity entity = world.spawn(creature(2).build());
        send(2, InterpretedState.builder().forward(RUN_FORWARD));
        tick(world, 32);
        finished.clear();

        send(2, InterpretedState.builder());
        tick(world, 1);
        assertAt(entity, Reel.HALT, 1.25, 0, 7.575f);
        assertThat(finished).doesNotContain(READY);

        tick(world, 3);
        assertAt(entity, Reel.IDLE, 1, 0, 7.625f);
        assertThat(finished).contains(READY);
    }

    @Test
    void aStateIsAppliedAxisByAxisWithFallingInPlaceOfTheGaitInTheAir() {
        Entity entity = world.spawn(creature(1).build());
        InterpretedState.Builder state = InterpretedState.builder()
                .turn(TURN_RIGHT)
                .sidestep(SIDESTEP_RIGHT)
                .forward(RUN_FORWARD);
        world.apply(VectorUpdate.of(1, new Vector3f(0, 0, 5), new Vector3f()));
        tick(world, 2);
        finished.clear();

        send(1, state);
        tick(world, 1);
        assertThat(finished).containsExactly(MotionCommand.FALLING, TURN_RIGHT);

        tick(world, 32);
        finished.clear();
        send(1, state);
        tick(world, 1);
        assertThat(entity.onWalkable()).isTrue();
        assertThat(finished).containsExactly(NON_COMBAT, RUN_FORWARD, SIDESTEP_RIGHT, TURN_RIGHT);
    }

    @Test
    void eachEntityHasItsOwnPlaceInTheSharedTable() {
        Entity runner = world.spawn(creature(1).build());
        Entity fighter = world.spawn(creature(2).position(flat(20, 20, 0)).build());

        send(1, InterpretedState.builder().forward(RUN_FORWARD).forwardSpeed(2));
        send(2, InterpretedState.builder().style(HAND_COMBAT).forward(WALK_FORWARD));
        tick(world, 8);

        assertThat(List.of(runner.playingStyle(), runner.playingSubstate(), runner.animationRate()))
                .containsExactly(NON_COMBAT, RUN_FORWARD, 40f);
        assertThat(List.of(fighter.playingStyle(), fighter.playingSubstate(), fighter.animationRate()))
                .containsExactly(HAND_COMBAT, WALK_FORWARD, 20f);
    }

    @Test
    void aSubstateReplacesAModifierBlendsAndAnActionOverlays() {
        Entity entity = world.spawn(creature(1).build());
        send(1, InterpretedState.builder().forward(WALK_FORWARD));
        tick(world, 8);

        send(1, waving(1).forward(RUN_FORWARD).turn(TURN_RIGHT));
        tick(world, 16);
        assertThat(entity.animation()).isEqualTo(Reel.WAVE.id());
        assertThat(entity.playingSubstate()).isEqualTo(RUN_FORWARD);

        tick(world, 16);
        assertThat(entity.animation()).isEqualTo(Reel.RUN.id());
        assertThat(entity.position().heading()).isCloseTo(171.887f, within(0.01f));
    }

    @Test
    void aCommandThatTheTableLacksHasNoFallback() {
        Entity entity = world.spawn(creature(1).build());
        send(1, InterpretedState.builder().forward(RUN_FORWARD).turn(TURN_RIGHT));
        tick(world, 8);

        send(1, InterpretedState.builder().forward(SITTING));
        tick(world, 8);

        assertThat(entity.forward()).isEqualTo(SITTING);
        assertThat(entity.animation()).as("the old cycle plays on").isEqualTo(Reel.RUN.id());
        assertThat(entity.turnSpeed())
                .as("an axis that the message leaves out is at rest")
                .isZero();
    }

    private static Spawn.Builder creature(int id) {
        return Spawn.builder(id).position(flat(10, 10, 0));
    }

    private static InterpretedState.Builder waving(int stamp) {
        return InterpretedState.builder().actions(List.of(Action.of(WAVE, stamp, 1, false)));
    }

    private void send(int id, InterpretedState.Builder state) {
        world.apply(MovementUpdate.of(id, Movement.of(state.build())));
    }

    private static void assertAt(Entity entity, Reel reel, double frame, float x, float y) {
        assertThat(entity.animation()).isEqualTo(reel.id());
        assertThat(entity.animationFrame()).isCloseTo(frame, within(1e-4));
        assertThat(entity.position().x() - 10).isCloseTo(x, within(1e-4f));
        assertThat(entity.position().y() - 10).isCloseTo(y, within(1e-4f));
    }
}
