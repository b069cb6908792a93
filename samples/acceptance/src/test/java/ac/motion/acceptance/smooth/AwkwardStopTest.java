package ac.motion.acceptance.smooth;

import static ac.motion.acceptance.smooth.Remote.ID;
import static ac.motion.acceptance.smooth.Remote.RATE;
import static ac.motion.acceptance.smooth.Remote.TICK;
import static ac.motion.acceptance.smooth.Remote.at;
import static ac.motion.acceptance.smooth.Remote.running;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.api.command.Action;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Stamp;
import ac.motion.api.event.Stamps;
import ac.motion.api.event.VectorUpdate;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Position;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** A runner stops at its position whatever else is going on, and however the two messages fall. */
class AwkwardStopTest {
    private static final double SPEED = 10;

    private static final Profile NO_COASTING =
            Profile.SMOOTH.toBuilder().learnsCoasting(false).build();

    /** The last whole tick that ends within 200 ms. */
    private static final int TICKS_TO_STOP = (int) (0.2 * RATE);

    /** A jump at 5 m/s lasts 1.02 s. */
    private static final int TICKS_IN_THE_AIR = 25;

    static Stream<Arguments> landings() {
        return withEachRig(-1, 0, 1, 5, 10, 20);
    }

    static Stream<Arguments> delays() {
        return withEachRig(-1, 1, 2, 4, 8);
    }

    @ParameterizedTest(name = "{0}, {1} ticks after the landing")
    @MethodSource("landings")
    void aStopAfterARunningJumpEndsTheSkid(Rig rig, int ticksAfter) {
        try (Remote remote = runner(rig, Profile.SMOOTH)) {
            remote.apply(VectorUpdate.of(ID, new Vector3f(0, (float) SPEED, 5), new Vector3f()));
            remote.tick(TICKS_IN_THE_AIR + ticksAfter);
            Position stop = at(96, remote.position().y() - 0.3, 0);

            remote.move(InterpretedState.READY).report(stop);

            assertStopsAt(remote, stop);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aJumpThatIsLetGoInTheAirEndsAtItsLanding(Rig rig) {
        try (Remote remote = runner(rig, Profile.SMOOTH)) {
            remote.apply(VectorUpdate.of(ID, new Vector3f(0, (float) SPEED, 5), new Vector3f()));
            // The position of the take-off comes late, and must not stop the flight.
            remote.tick(1).move(InterpretedState.READY).report(at(96, 30 + SPEED * TICK, 0));
            remote.tick(TICKS_IN_THE_AIR - 1);
            Position landing = at(96, 30 + SPEED * TICKS_IN_THE_AIR * TICK, 0);
            assertThat(remote.distanceTo(landing)).isLessThan(0.5f);

            assertStopsAt(remote.report(landing), landing);
        }
    }

    @ParameterizedTest(name = "{0}, the position {1} ticks after the stop")
    @MethodSource("delays")
    void aStopAndItsPositionMayComeInDifferentTicks(Rig rig, int delay) {
        try (Remote remote = runner(rig, Profile.SMOOTH)) {
            Position stop = at(96, 30 + SPEED / 2, 0);
            remote.tick(RATE / 2);
            if (delay < 0) {
                remote.report(stop).tick(-delay).move(InterpretedState.READY);
            } else {
                remote.move(InterpretedState.READY).tick(delay).report(stop);
            }

            assertStopsAt(remote, stop);
        }
    }

    @ParameterizedTest
    @EnumSource
    void withCoastingOffARunnerThatGoesOnTurningStopsAllTheSame(Rig rig) {
        try (Remote remote = runner(rig, NO_COASTING)) {
            Position stop = at(96, 30 + SPEED / 2, 0);
            remote.tick(RATE / 2)
                    .move(InterpretedState.builder()
                            .turn(MotionCommand.TURN_RIGHT)
                            .build())
                    .report(stop);

            assertStopsAt(remote, stop);
        }
    }

    @ParameterizedTest
    @EnumSource
    void withCoastingOffARunnerThatGoesOnSidewaysGoesNoFurtherForward(Rig rig) {
        try (Remote remote = runner(rig, NO_COASTING)) {
            Position stop = at(96, 30 + SPEED / 2, 0);
            remote.tick(RATE / 2)
                    .move(InterpretedState.builder()
                            .sidestep(MotionCommand.SIDESTEP_RIGHT)
                            .build())
                    .report(stop);

            assertThat(Math.abs(remote.tick(RATE).position().y() - stop.y())).isLessThan(0.05f);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"BUILT_IN_TABLE", "ROOT_MOTION_TABLE"})
    void linksThatWaitBehindAnActionDoNotCarryTheBodyOff(Rig rig) {
        Position here = at(96, 10, 0);
        try (Remote remote = new Remote(rig, here)) {
            List<Action> wave = List.of(Action.of(MotionCommand.WAVE, 1, 1, false));
            remote.move(InterpretedState.builder().actions(wave).build()).tick(4);
            remote.move(running(SPEED)).report(here).tick(8);

            remote.move(InterpretedState.READY).report(here);

            for (int tick = 0; tick < 4 * RATE; tick++) {
                assertThat(remote.tick(1).distanceTo(here)).isLessThan(0.05f);
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void aLongJumpWhoseKeyGoesUpAtTheTakeOffEndsAtItsLanding(Rig rig) {
        try (Remote remote = new Remote(rig, at(96, 30, 0))) {
            remote.report(at(96, 30, 0)).tick(RATE);
            remote.apply(VectorUpdate.of(ID, new Vector3f(0, (float) SPEED, 5), new Vector3f()))
                    .tick(TICKS_IN_THE_AIR);
            Position landing = at(96, 30 + SPEED * TICKS_IN_THE_AIR * TICK, 0);

            assertStopsAt(remote.report(landing), landing);
        }
    }

    @ParameterizedTest(name = "{0}, {1} ticks after the landing")
    @MethodSource("landings")
    void aTeleportEndsAJump(Rig rig, int ticksAfter) {
        try (Remote remote = runner(rig, Profile.SMOOTH)) {
            remote.apply(VectorUpdate.of(ID, new Vector3f(0, (float) SPEED, 5), new Vector3f()));
            remote.tick(TICKS_IN_THE_AIR + ticksAfter);
            Position portal = at(150, 150, 0);

            remote.move(InterpretedState.READY).apply(teleport(portal));

            assertStopsAt(remote, portal);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"BUILT_IN_TABLE", "ROOT_MOTION_TABLE"})
    void aKnockBackAlongTheGroundIsNoSkid(Rig rig) {
        try (Remote remote = runner(rig, Profile.SMOOTH)) {
            remote.apply(VectorUpdate.of(ID, new Vector3f(12, 0, 0), new Vector3f()))
                    .tick(1);

            remote.move(InterpretedState.READY).report(remote.position()).tick(1);

            assertThat(remote.entity.velocity(new Vector3f()).x).isGreaterThan(9);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aStopDuringAChangeOfStanceHolds(Rig rig) {
        try (Remote remote = runner(rig, Profile.SMOOTH)) {
            MotionCommand stance = MotionCommand.named("HandCombat");
            remote.move(running(SPEED).toBuilder().style(stance).build()).tick(5);
            Position stop = remote.position();

            remote.move(InterpretedState.builder().style(stance).build()).report(stop);

            assertStopsAt(remote, stop);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aRunThatIsOverWithinOneTickHolds(Rig rig) {
        try (Remote remote = new Remote(rig, at(96, 10, 0))) {
            remote.report(at(96, 10, 0)).tick(RATE);
            Position stop = at(96, 10.1, 0);

            remote.move(running(SPEED))
                    .report(at(96, 10, 0))
                    .move(InterpretedState.READY)
                    .report(stop);

            assertStopsAt(remote, stop);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aPositionOnEachSideOfAStopIsNotTakenForACoast(Rig rig) {
        try (Remote remote = runner(rig, Profile.SMOOTH)) {
            remote.tick(RATE / 2).report(at(96, 30 + SPEED / 2, 0)).tick(1);
            Position stop = at(96, 30 + SPEED / 2 + SPEED * TICK, 0);

            remote.move(InterpretedState.READY).tick(1).report(stop);

            assertStopsAt(remote, stop);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aTurnEndsAtAHeadingThatCameOneTickBefore(Rig rig) {
        try (Remote remote = new Remote(rig, at(96, 10, 0))) {
            remote.move(InterpretedState.builder()
                            .turn(MotionCommand.TURN_RIGHT)
                            .build())
                    .tick(RATE);

            remote.report(at(96, 10, 86)).tick(1).move(InterpretedState.READY).tick(RATE);

            assertThat(remote.position().heading()).isCloseTo(86, within(0.1f));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aRunnersFirstPositionMayBeATeleport(Rig rig) {
        try (Remote remote = new Remote(rig, at(96, 10, 0))) {
            Position portal = at(150, 150, 0);

            remote.move(running(SPEED)).tick(RATE).move(InterpretedState.READY).apply(teleport(portal));

            assertStopsAt(remote, portal);
        }
    }

    private static PositionUpdate teleport(Position to) {
        return PositionUpdate.builder(ID, to)
                .stamps(Stamps.NONE.with(Stamp.TELEPORT, 1))
                .build();
    }

    private static Stream<Arguments> withEachRig(int... ticks) {
        return Arrays.stream(Rig.values()).flatMap(rig -> IntStream.of(ticks).mapToObj(n -> Arguments.of(rig, n)));
    }

    /** Has run north for two seconds, and is at y = 30. */
    private static Remote runner(Rig rig, Profile profile) {
        Remote remote = new Remote(rig, profile, at(96, 10, 0)).move(running(SPEED));
        remote.report(at(96, 10, 0)).tick(RATE).report(at(96, 20, 0)).tick(RATE);
        return remote.report(at(96, 30, 0));
    }

    private static void assertStopsAt(Remote remote, Position stop) {
        remote.tick(TICKS_TO_STOP);
        for (int tick = 0; tick < 3 * RATE; tick++) {
            assertThat(remote.distanceTo(stop)).as("%d ticks on", tick).isLessThan(0.05f);
            remote.tick(1);
        }
    }
}
