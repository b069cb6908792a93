package ac.motion.acceptance.animation;

import static ac.motion.acceptance.support.Fixtures.flat;
import static ac.motion.acceptance.support.Fixtures.gait;
import static ac.motion.acceptance.support.Fixtures.human;
import static ac.motion.acceptance.support.Fixtures.tick;
import static ac.motion.api.command.MotionCommand.HAND_COMBAT;
import static ac.motion.api.command.MotionCommand.INVALID;
import static ac.motion.api.command.MotionCommand.READY;
import static ac.motion.api.command.MotionCommand.RUN_FORWARD;
import static ac.motion.api.command.MotionCommand.SIDESTEP_RIGHT;
import static ac.motion.api.command.MotionCommand.SITTING;
import static ac.motion.api.command.MotionCommand.TURN_RIGHT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.acceptance.animation.HandMadeTable.Reel;
import ac.motion.acceptance.support.Fixtures;
import ac.motion.acceptance.support.SteadyAllocation;
import ac.motion.api.MotionWorld;
import ac.motion.api.asset.AnimationHook;
import ac.motion.api.asset.HookType;
import ac.motion.api.asset.MotionData;
import ac.motion.api.asset.MotionTable;
import ac.motion.api.command.Action;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.WorldListener;
import ac.motion.api.event.Spawn;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Angles;
import ac.motion.api.space.Position;
import ac.motion.dat.GameFiles;
import ac.motion.table.MotionTiming;
import ac.motion.table.TimedHook;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class AnimatedWorldTest {
    private static final int HILLS = 0xAAB40001;

    static List<Profile> animated() {
        return List.of(Profile.RETAIL, Profile.SMOOTH);
    }

    @ParameterizedTest
    @MethodSource("animated")
    void anEntityCreatedSittingIsSittingWithNoFurtherMessage(Profile profile) {
        try (MotionWorld world = Fixtures.world(profile).build()) {
            Entity sitter = world.spawn(
                    human(1, flat(50, 50, 0)).movement(gait(SITTING, 1)).build());

            for (int i = 0; i < 32; i++) {
                assertThat(sitter.playingSubstate()).isEqualTo(SITTING);
                assertThat(sitter.animation())
                        .as("the sitting cycle, not the link into it")
                        .isEqualTo(0x03000014);
                tick(world, 1);
            }
            assertThat(sitter.position().y()).isEqualTo(50);
        }
    }

    @ParameterizedTest
    @MethodSource("animated")
    void aSeatedBodyNeitherTurnsNorSidesteps(Profile profile) {
        Movement state = Movement.of(InterpretedState.builder()
                .forward(SITTING)
                .turn(TURN_RIGHT)
                .sidestep(SIDESTEP_RIGHT)
                .build());

        Position end = afterFiveSeconds(Fixtures.world(profile).build(), state);

        assertThat(end.heading()).isZero();
        assertThat(end.x()).isEqualTo(90);
    }

    @ParameterizedTest
    @MethodSource("animated")
    void aStanceTurnsAtItsOwnRateAndThenNotAtAll(Profile profile) {
        MotionTable.Builder table = HandMadeTable.example()
                .defaultSubstate(HAND_COMBAT, READY)
                .cycle(HAND_COMBAT, READY, Reel.IDLE.motion().build())
                .cycle(HAND_COMBAT, RUN_FORWARD, Reel.RUN.motion().build())
                .modifier(
                        HAND_COMBAT,
                        TURN_RIGHT,
                        MotionData.builder().omega(0, 0, -0.7f).build());
        InterpretedState running = InterpretedState.builder()
                .style(HAND_COMBAT)
                .forward(RUN_FORWARD)
                .build();
        try (MotionWorld world = HandMadeTable.world(profile, table).build()) {
            Entity monster = world.spawn(Spawn.builder(1)
                    .position(flat(50, 50, 0))
                    .movement(Movement.of(running))
                    .build());

            world.order(
                    monster,
                    Movement.of(
                            running.toBuilder().turn(TURN_RIGHT).turnSpeed(1.3f).build()));
            tick(world, 16);
            float heading = monster.position().heading();
            world.order(monster, Movement.of(running));
            tick(world, 160);

            assertThat(heading).isCloseTo((float) Math.toDegrees(0.7 * 1.3), within(0.01f));
            assertThat(monster.position().heading()).isEqualTo(heading);
            assertThat(monster.omega(new Vector3f()).length()).isZero();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "WalkForward, 1, 0, 0",
        "WalkForward, -0.65, 0, 0",
        "RunForward, 2.3, 0, 0",
        "Ready, 1, -1.248, 0",
        "Ready, 1, 0, 1",
        "RunForward, 1, 0, -1.5",
        "RunForward, 1, 2, 0"
    })
    void theBuiltInTableMovesABodyAsTheFixtureHumanDoes(String forward, float speed, float sidestep, float turn) {
        Movement state = Movement.of(InterpretedState.builder()
                .forward(MotionCommand.named(forward))
                .forwardSpeed(speed)
                .sidestep(sidestep == 0 ? INVALID : SIDESTEP_RIGHT)
                .sidestepSpeed(sidestep)
                .turn(turn == 0 ? INVALID : TURN_RIGHT)
                .turnSpeed(turn)
                .build());
        for (Profile profile : animated()) {
            Position builtIn =
                    afterFiveSeconds(MotionWorld.builder().profile(profile).build(), state);
            Position fixture = afterFiveSeconds(Fixtures.world(profile).build(), state);

            assertThat(builtIn).isNotEqualTo(flat(90, 90, 0));
            assertThat(builtIn.distanceTo(fixture)).isLessThan(0.005f);
            assertThat(Angles.turn(builtIn.heading(), fixture.heading())).isCloseTo(0, within(0.01f));
        }
    }

    @Test
    void aBlowLandsInTheTickThatTheTimingQueryNames() {
        MotionCommand attack = MotionCommand.named("AttackMed1");
        MotionTable table = GameFiles.open(Fixtures.DAT).table(0x09000001);
        TimedHook blow = MotionTiming.of(table, HAND_COMBAT, attack, 1.2f).orElseThrow().hooks().stream()
                .filter(timed -> timed.hook().type() == HookType.ATTACK)
                .findFirst()
                .orElseThrow();
        InterpretedState guard = InterpretedState.builder().style(HAND_COMBAT).build();
        List<Double> landed = new ArrayList<>();
        try (MotionWorld world = Fixtures.world(Profile.SMOOTH).build()) {
            world.addListener(new WorldListener() {
                @Override
                public void hookFired(Entity entity, AnimationHook hook) {
                    if (hook.type() == HookType.ATTACK) {
                        landed.add(world.time());
                    }
                }
            });
            Entity fighter = world.spawn(
                    human(1, flat(50, 50, 0)).movement(Movement.of(guard)).build());
            world.order(
                    fighter,
                    Movement.of(guard.toBuilder()
                            .actions(List.of(Action.of(attack, 1, 1.2f, false)))
                            .build()));
            tick(world, 32);
        }

        assertThat(blow.seconds()).isCloseTo(13 / (36 * 1.2), within(1e-6));
        assertThat(landed).containsExactly(Math.ceil(blow.seconds() * 16) / 16);
    }

    @ParameterizedTest
    @MethodSource("animated")
    @Tag(SteadyAllocation.TAG)
    void aSteadyTickOfAHundredBodiesOnHillsAllocatesNothing(Profile profile) {
        Movement circling = Movement.of(
                InterpretedState.builder().forward(RUN_FORWARD).turn(TURN_RIGHT).build());
        try (MotionWorld world = Fixtures.world(profile).build()) {
            for (int i = 0; i < 100; i++) {
                world.spawn(human(i + 1, Fixtures.at(HILLS, 20 + 15 * (i % 10), 20 + 15 * (i / 10), 31, 0))
                        .movement(circling)
                        .build());
            }
            // Long enough to land and to go once round.
            Runnable lap = () -> tick(world, 80);

            assertThat(SteadyAllocation.of(lap)).isZero();
            assertThat(world.entities())
                    .allMatch(e ->
                            e.onWalkable() && e.measuredVelocity(new Vector3f()).length() > 1);
            assertThat(world.entities())
                    .anyMatch(e -> e.position().z() < 22)
                    .anyMatch(e -> e.position().z() > 27);
        }
    }

    /** The body is created on the move, and so plays no link: the fixture's links are not the real ones. */
    private static Position afterFiveSeconds(MotionWorld world, Movement state) {
        try (world) {
            Entity entity =
                    world.spawn(human(1, flat(90, 90, 0)).movement(state).build());
            tick(world, 81);
            return Position.copyOf(entity.position());
        }
    }
}
