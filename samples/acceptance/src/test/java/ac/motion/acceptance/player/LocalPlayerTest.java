package ac.motion.acceptance.player;

import static ac.motion.api.command.MotionCommand.HAND_COMBAT;
import static ac.motion.api.command.MotionCommand.HOLD_RUN;
import static ac.motion.api.command.MotionCommand.READY;
import static ac.motion.api.command.MotionCommand.RUN_FORWARD;
import static ac.motion.api.command.MotionCommand.SIDESTEP_LEFT;
import static ac.motion.api.command.MotionCommand.SIDESTEP_RIGHT;
import static ac.motion.api.command.MotionCommand.SITTING;
import static ac.motion.api.command.MotionCommand.TURN_LEFT;
import static ac.motion.api.command.MotionCommand.TURN_RIGHT;
import static ac.motion.api.command.MotionCommand.WALK_BACKWARDS;
import static ac.motion.api.command.MotionCommand.WALK_FORWARD;
import static ac.motion.api.command.MotionCommand.WAVE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.body.Controller;
import ac.motion.api.command.Action;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.MotionResult;
import ac.motion.api.command.Movement;
import ac.motion.api.command.RawState;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.Outcome;
import ac.motion.api.entity.WorldListener;
import ac.motion.api.event.Constrain;
import ac.motion.api.event.Input;
import ac.motion.api.event.Jump;
import ac.motion.api.event.Key;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Skills;
import ac.motion.api.event.Stamp;
import ac.motion.api.event.Stamps;
import ac.motion.api.profile.Profile;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LocalPlayerTest implements WorldListener {
    private static final int ID = 0x50000001;

    private final List<MotionEvent> sent = new ArrayList<>();
    private final List<MotionResult> refusals = new ArrayList<>();
    private final MotionWorld world =
            Fixtures.world(Profile.RETAIL).outgoing(sent::add).listener(this).build();
    private final Entity player = world.spawn(Fixtures.human(ID, Fixtures.flat(50, 60, 90))
            .controller(Controller.KEYS)
            .runRate(2)
            .build());

    @Override
    public void jumpRefused(Entity entity, MotionResult reason) {
        refusals.add(reason);
    }

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    void keysGoThroughTheAdjustmentAndEachIsReported() {
        step(() -> world.press(player, WALK_FORWARD), "WalkForward Invalid Invalid", RUN_FORWARD, 2, 0, 0);
        step(() -> world.press(player, WALK_BACKWARDS), "WalkBackwards Invalid Invalid", WALK_FORWARD, -1.3f, 0, 0);
        step(() -> world.release(player, WALK_BACKWARDS), "WalkForward Invalid Invalid", RUN_FORWARD, 2, 0, 0);
        step(() -> world.press(player, TURN_LEFT), "WalkForward Invalid TurnLeft", RUN_FORWARD, 2, 0, -1.5f);
        step(
                () -> world.press(player, SIDESTEP_RIGHT),
                "WalkForward SideStepRight TurnLeft",
                RUN_FORWARD,
                2,
                2.496f,
                -1.5f);
        step(() -> world.press(player, HOLD_RUN), "WalkForward SideStepRight TurnLeft", WALK_FORWARD, 1, 1.248f, -1);
        step(() -> world.release(player, SIDESTEP_RIGHT), "WalkForward Invalid TurnLeft", WALK_FORWARD, 1, 0, -1);
        step(() -> world.release(player, WALK_FORWARD), "Ready Invalid TurnLeft", READY, 1, 0, -1);
        step(() -> key(Key.Kind.AUTORUN_ON), "WalkForward Invalid TurnLeft", RUN_FORWARD, 2, 0, -1);
        step(() -> world.press(player, WALK_BACKWARDS), "WalkBackwards Invalid TurnLeft", WALK_FORWARD, -0.65f, 0, -1);
        assertThat(player.velocity(new Vector3f()).length())
                .as("no key sets a velocity")
                .isZero();
    }

    @Test
    void aPlayerThatItsHostHasPlacedRunsOnWithNoServer() {
        world.place(player, Fixtures.flat(20, 60, 90));
        world.press(player, WALK_FORWARD);
        Fixtures.tick(world, 16 * 10);
        assertThat(player.position().x()).as("10 s at 8 m/s").isCloseTo(100, within(1f));
    }

    @Test
    void positionsAreReportedOnceASecondAndAtANewCellButNotAtRest() {
        skills(0, 0);
        // From here a run that starts at 2 s crosses into the next cell, at x = 72, in the tick that ends at 3.5 s.
        world.place(player, Fixtures.flat(66.7f, 60, 90));
        sent.clear();
        List<String> log = new ArrayList<>();
        for (int tick = 1; tick <= 16 * 12; tick++) {
            Fixtures.tick(world, 1);
            if (tick == 32) {
                world.press(player, WALK_FORWARD);
            } else if (tick == 80) {
                world.release(player, WALK_FORWARD);
            }
            sent.forEach(event -> log.add(world.time() + " " + event.getClass().getSimpleName()));
            sent.clear();
        }
        assertThat(log)
                .containsExactly(
                        "0.0625 PositionReport",
                        "2.0 Input",
                        "3.0625 PositionReport",
                        "3.5 PositionReport",
                        "4.5625 PositionReport",
                        "5.0 Input",
                        "6.0625 PositionReport");
    }

    @ParameterizedTest
    @CsvSource({"false, 0, 10.6", "true, 3.53529, 9.99308"})
    void aJumpIsSentInTheBodysOwnAxes(boolean sidestep, float right, float forward) {
        skills(300, 0);
        world.press(player, WALK_FORWARD);
        if (sidestep) {
            world.press(player, SIDESTEP_RIGHT);
        }
        key(Key.Kind.CHARGE_JUMP);
        Fixtures.tick(world, 20);
        key(Key.Kind.RELEASE_JUMP);
        Jump jump = (Jump) sent.get(sent.size() - 1);
        assertThat(jump.extent()).isEqualTo(1);
        assertThat(jump.velocity().distance(right, forward, 9.08653f)).isLessThan(1e-3f);
        assertThat(player.velocity(new Vector3f()).distance(forward, -right, 9.08653f))
                .isLessThan(1e-3f);
    }

    @Test
    void aStandingLongJumpHoldsTheGaitUntilTakeOff() {
        skills(300, 0);
        key(Key.Kind.CHARGE_JUMP);
        assertThat(((Input) sent.get(0)).standingLongJump()).isTrue();
        world.press(player, WALK_FORWARD);
        Fixtures.tick(world, 8);
        assertThat(player.position().x()).isEqualTo(50);
        assertThat(world.jumpCharge(player)).isEqualTo(0.5f);
        key(Key.Kind.RELEASE_JUMP);
        assertThat(player.velocity(new Vector3f()).distance(10.6f, 0, 6.42515f)).isLessThan(1e-3f);
    }

    @Test
    void jumpsAreRefusedWithTheirReasons() {
        skills(300, 2);
        key(Key.Kind.CHARGE_JUMP);
        skills(300, 0);
        world.press(player, SITTING);
        key(Key.Kind.CHARGE_JUMP);
        Fixtures.tick(world, 16);
        world.press(player, READY);
        jump();
        Fixtures.tick(world, 16);
        world.apply(Constrain.of(ID, Fixtures.flat(50, 69.5f, 0), 5, 10));
        jump();
        world.apply(Constrain.of(ID, Fixtures.flat(50, 60, 0), 5, 10));
        assertThat(jump()).isEqualTo(Outcome.APPLIED);
        jump();
        assertThat(refusals)
                .containsExactly(
                        MotionResult.TOO_LOADED_TO_JUMP,
                        MotionResult.CANNOT_JUMP_NOW,
                        MotionResult.CANNOT_JUMP_NOW,
                        MotionResult.FAILED,
                        MotionResult.NOT_ON_GROUND);
    }

    @Test
    void aHeldKeyWaitsForTheServersOrderAndAFreshOneInterruptsIt() {
        world.press(player, WALK_FORWARD);
        Fixtures.tick(world, 8);
        assertThat(world.apply(MovementUpdate.builder(ID, Movement.turnTo(0))
                        .autonomous(true)
                        .build()))
                .isEqualTo(Outcome.IGNORED);
        world.order(player, Movement.turnTo(180));
        Fixtures.tick(world, 8);
        assertThat(player.forward()).isEqualTo(READY);
        Fixtures.tick(world, 24);
        assertThat(player.position().heading()).isCloseTo(180, within(0.01f));
        assertThat(player.forward()).isEqualTo(RUN_FORWARD);
        world.order(player, Movement.turnTo(0));
        world.press(player, SIDESTEP_LEFT);
        assertThat(player.hasOrder()).isFalse();
        assertThat(player.forward()).isEqualTo(RUN_FORWARD);
    }

    @Test
    void runningOutOfStaminaShowsAtOnceButANewSkillOnlyAtTheNextKey() {
        skills(300, 0);
        world.press(player, WALK_FORWARD);
        skills(200, 0);
        assertThat(player.forwardSpeed()).isEqualTo(2.65f);
        world.apply(Skills.builder(ID, 200, 200).exhausted(true).build());
        assertThat(player.forwardSpeed()).isEqualTo(1);
        skills(200, 0);
        assertThat(player.forwardSpeed()).isEqualTo(2.375f);
    }

    @Test
    void anActionStopsThePlayerAndCarriesTheNextStamp() {
        key(Key.Kind.AUTORUN_ON);
        world.press(player, WAVE);
        world.press(player, WAVE);
        assertThat(player.forward()).isEqualTo(READY);
        assertThat(lastKeys().actions()).containsExactly(Action.of(WAVE, 1, 1, true), Action.of(WAVE, 2, 1, true));
        world.press(player, HAND_COMBAT);
        assertThat(world.press(player, SITTING)).isEqualTo(Outcome.REFUSED);
    }

    @Test
    void theMouseTurnsWhileTheTurnKeysSidestep() {
        world.apply(Key.builder(ID, Key.Kind.MOUSE_TURN).speed(-9).build());
        world.apply(Key.builder(ID, Key.Kind.MOUSE_TURN).speed(-1).build());
        assertThat(sent).hasSize(1);
        step(() -> world.press(player, TURN_RIGHT), "Ready SideStepRight TurnLeft", READY, 1, 2.496f, -1.5f);
        step(() -> key(Key.Kind.MOUSE_TURN_END), "Ready Invalid TurnRight", READY, 1, 0, 1.5f);
        step(() -> key(Key.Kind.LOSE_KEYBOARD), "Ready Invalid Invalid", READY, 1, 0, 0);
    }

    @Test
    void aTeleportEndsAutorun() {
        key(Key.Kind.AUTORUN_ON);
        step(
                () -> world.apply(PositionUpdate.builder(ID, Fixtures.flat(9, 9, 0))
                        .stamps(Stamps.NONE.with(Stamp.TELEPORT, 1))
                        .build()),
                "Ready Invalid Invalid",
                READY,
                1,
                0,
                0);
        assertThat(sent.get(0).stamps().get(Stamp.TELEPORT)).isEqualTo(1);
    }

    private void step(Runnable action, String raw, MotionCommand forward, float... speeds) {
        sent.clear();
        action.run();
        assertThat(sent).hasSize(1);
        assertThat(lastKeys().forward() + " " + lastKeys().sidestep() + " "
                        + lastKeys().turn())
                .isEqualTo(raw);
        assertThat(player.forward()).isEqualTo(forward);
        assertThat(new float[] {player.forwardSpeed(), player.sidestepSpeed(), player.turnSpeed()})
                .containsExactly(speeds, within(1e-5f));
    }

    private RawState lastKeys() {
        return ((Input) sent.get(sent.size() - 1)).keys();
    }

    private void key(Key.Kind kind) {
        world.apply(Key.builder(ID, kind).build());
    }

    private Outcome jump() {
        return world.apply(Jump.builder(ID, 1).build());
    }

    private void skills(int skill, float burden) {
        world.apply(Skills.builder(ID, skill, skill).burden(burden).build());
    }
}
