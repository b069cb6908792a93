package ac.motion.acceptance.smooth;

import static ac.motion.acceptance.smooth.Remote.ID;
import static ac.motion.acceptance.smooth.Remote.RATE;
import static ac.motion.acceptance.smooth.Remote.TICK;
import static ac.motion.acceptance.smooth.Remote.at;
import static ac.motion.acceptance.smooth.Remote.running;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.body.Controller;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.StateFeed;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Remove;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.Stamp;
import ac.motion.api.event.Stamps;
import ac.motion.api.event.Stick;
import ac.motion.api.event.Viewer;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Angles;
import ac.motion.api.space.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a position does to a remote in the default profile. */
class CorrectionTest {
    /** A landblock with a wall from (54, 108) to (66, 108). */
    private static final int WALLED = 0xA8B40015;

    @Test
    void withNoSmoothingTheGapClosesAtTheCatchUpSpeedWhileTheBodyRunsOn() {
        Profile abrupt = Profile.SMOOTH.toBuilder().smoothingTime(0).build();
        try (Remote remote = new Remote(Rig.NO_TABLE, abrupt, at(96, 96, 0))) {
            remote.move(running(4)).report(at(96.8, 96, 0));
            for (int tick = 1; tick <= 4; tick++) {
                Position expected = at(96 + Math.min(0.8, 8 * TICK * tick), 96 + 4 * TICK * tick, 0);
                assertThat(remote.tick(1).distanceTo(expected)).isLessThan(0.001f);
            }
        }
    }

    @Test
    void targetRunsAlongItsOwnHeading() {
        try (Remote remote = new Remote(Rig.NO_TABLE, at(96, 96, 0))) {
            remote.move(running(8)).report(at(96, 96, 90)).tick(RATE);
            assertThat(remote.distanceTo(at(104, 96, 0))).isLessThan(0.01f);
            assertThat(remote.entity.position().heading()).isCloseTo(90, within(0.1f));
        }
    }

    @Test
    void positionJustBehindSlowsAWalkerButNeverHaltsIt() {
        try (Remote remote = new Remote(Rig.NO_TABLE, at(96, 96, 0))) {
            remote.move(running(2)).tick(RATE).report(at(96, 97.1, 0));
            for (int tick = 0; tick < 2 * RATE; tick++) {
                assertThat(remote.tick(1).velocity().y).isGreaterThan(0.5f);
            }
            assertThat(remote.distanceTo(at(96, 101.1, 0))).isLessThan(0.01f);
        }
    }

    @Test
    void runnerThatTheServerHoldsAgainstAnUnknownWallStaysNearIt() {
        try (Remote remote = new Remote(Rig.BUILT_IN_TABLE, at(96, 96, 0))) {
            remote.move(running(8));
            for (int position = 0; position < 60; position++) {
                assertThat(remote.report(at(96, 96, 0)).tick(RATE / 6).distanceTo(at(96, 96, 0)))
                        .isLessThan(3.5f);
            }
        }
    }

    @Test
    void targetIsNotCarriedThroughAWall() {
        try (Remote remote = new Remote(Rig.ROOT_MOTION_TABLE, at(WALLED, 60, 104, 20.005, 0))) {
            remote.move(running(8)).report(at(WALLED, 60, 105, 20.005, 0)).tick(5 * RATE);
            assertThat(remote.entity.position().y()).isBetween(106.5f, 107.75f);
            assertThat(remote.blips()).isZero();
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void bodyThatAWallKeepsFromItsTargetBlipsOnce(boolean runs) {
        try (Remote remote = new Remote(Rig.ROOT_MOTION_TABLE, at(WALLED, 60, 106, 20.005, 0))) {
            Position beyond = at(WALLED, 60, 111, 20.005, 0);
            remote.move(runs ? running(4) : InterpretedState.READY).report(beyond);
            assertThat(remote.tick(RATE).distanceTo(beyond)).isLessThan(runs ? 3 : 0.01f);
            assertThat(remote.tick(2 * RATE).blips()).isOne();
        }
    }

    @Test
    void bodyBlipsToAPositionThatIsFarOff() {
        try (Remote remote = new Remote(Rig.ROOT_MOTION_TABLE, at(10, 10, 0))) {
            assertThat(remote.report(at(10, 120, 0)).tick(1).distanceTo(at(10, 120, 0)))
                    .isLessThan(0.01f);
            assertThat(remote.blips()).isOne();
        }
    }

    @Test
    void bodyBlipsToAnotherFloor() {
        try (Remote remote = new Remote(Rig.ROOT_MOTION_TABLE, at(WALLED, 132, 132, 24.005, 0))) {
            Position underTheRoof = at(0xA8B40101, 132, 132, 20.005, 0);
            assertThat(remote.tick(RATE).entity.position().z()).isGreaterThan(23);
            assertThat(remote.report(underTheRoof).tick(1).distanceTo(underTheRoof))
                    .isLessThan(0.01f);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {14, 20.03, 23})
    void onTheFallbackGroundTheCorrectionBringsTheNewHeight(double z) {
        try (Remote remote = new Remote(Rig.BUILT_IN_TABLE, at(96, 96, 0))) {
            Position there = at(Remote.PLAIN, 97, 96, z, 0);
            remote.report(there);
            for (int tick = 0; tick < RATE; tick++) {
                Position here = remote.tick(1).position();
                assertThat(remote.entity.onWalkable()).isTrue();
                assertThat(here.z() - 20.005).isCloseTo((here.x() - 96) * (z - 20.005), within(0.01));
            }
            assertThat(remote.distanceTo(there)).isLessThan(0.01f);
            assertThat(remote.blips()).isZero();
        }
    }

    @Test
    void senderThatIsSeenToCoastAfterAStopIsLetCoast() {
        try (Remote remote = new Remote(Rig.ROOT_MOTION_TABLE, at(96, 10, 0))) {
            float coast = 0.5333f;
            float first = runAndStop(remote);
            assertThat(remote.entity.position().y()).isCloseTo(first, within(0.01f));
            remote.report(at(96, first + coast, 0)).tick(RATE);
            float second = runAndStop(remote);
            assertThat(remote.entity.position().y()).isCloseTo(second + coast, within(0.05f));
            remote.report(at(96, second, 0)).tick(RATE);
            float third = runAndStop(remote);
            assertThat(remote.entity.position().y()).isCloseTo(third, within(0.01f));
        }
    }

    @Test
    void withoutLearningEveryStopEndsAtItsPosition() {
        Profile strict = Profile.SMOOTH.toBuilder().learnsCoasting(false).build();
        try (Remote remote = new Remote(Rig.ROOT_MOTION_TABLE, strict, at(96, 10, 0))) {
            remote.report(at(96, runAndStop(remote) + 0.5333, 0)).tick(RATE);
            float second = runAndStop(remote);
            assertThat(remote.entity.position().y()).isCloseTo(second, within(0.01f));
        }
    }

    @Test
    void orderKeepsSteeringWhileItsBodyIsCorrected() {
        try (Remote remote = new Remote(Rig.ROOT_MOTION_TABLE, at(96, 50, 0))) {
            remote.apply(MovementUpdate.of(ID, Movement.moveTo(at(96, 150, 0)))).tick(RATE);
            remote.report(at(97, remote.position().y(), 180));
            for (int tick = 0; tick < RATE; tick++) {
                assertThat(Angles.turn(0, remote.tick(1).entity.position().heading()))
                        .isCloseTo(0, within(1f));
            }
            assertThat(remote.entity.position().x()).isCloseTo(97, within(0.01f));
        }
    }

    @Test
    void bodyThatAStickHasPulledAwayDoesNotRunBackToAnOldPosition() {
        try (Remote remote = new Remote(Rig.BUILT_IN_TABLE, at(96, 96, 0))) {
            remote.apply(Spawn.builder(2).position(at(96, 102, 0)).build());
            remote.report(at(95, 96, 270)).apply(Stick.of(ID, 2));
            Position held = remote.tick(RATE / 2).position();
            assertThat(held.y()).isGreaterThan(100);
            assertThat(remote.tick(2 * RATE).position()).isEqualTo(held);
            assertThat(remote.entity.isStuck()).isFalse();
        }
    }

    @Test
    void aTeleportEndsAtItsPlaceThoughAnotherRemoteIsShownThere() {
        try (Remote remote = new Remote(Rig.ROOT_MOTION_TABLE, at(WALLED, 30, 30, 20.005, 0))) {
            Position arrival = at(WALLED, 40, 40, 20.005, 0);
            remote.apply(Fixtures.human(2, arrival.offset(0.7f, 0, 0)).build());
            remote.apply(PositionUpdate.builder(ID, arrival)
                    .stamps(Stamps.NONE.with(Stamp.TELEPORT, 1))
                    .build());
            assertThat(remote.tick(RATE).distanceTo(arrival)).isLessThan(0.05f);
        }
    }

    @Test
    void bodyWhosePlaceALocalPlayerHasTakenGetsThereOnceItIsFree() {
        try (Remote remote = new Remote(Rig.ROOT_MOTION_TABLE, at(WALLED, 60, 106, 20.005, 0))) {
            Position beyond = at(WALLED, 60, 114, 20.005, 0);
            remote.apply(Spawn.builder(2)
                    .position(beyond)
                    .setup(Rig.HUMAN)
                    .controller(Controller.KEYS)
                    .build());
            remote.report(beyond);
            for (int tick = 0; tick < RATE && remote.blips() == 0; tick++) {
                remote.tick(1);
            }
            assertThat(remote.distanceTo(beyond)).isBetween(0.5f, 4f);
            assertThat(remote.apply(Remove.of(2)).tick(RATE).distanceTo(beyond)).isLessThan(0.01f);
        }
    }

    @Test
    void itWaitsForThatWithoutFidgetingHoweverLongItTakes() {
        try (Remote remote = new Remote(Rig.ROOT_MOTION_TABLE, at(96, 96, 0))) {
            Position taken = at(96, 99, 0);
            remote.apply(Spawn.builder(2)
                    .position(taken)
                    .setup(Rig.HUMAN)
                    .controller(Controller.KEYS)
                    .build());
            Position waiting = remote.report(taken).tick(5 * RATE).position();
            assertThat(waiting.distanceTo(taken)).isGreaterThan(0.5f);
            assertThat(remote.tick(10 * RATE).position()).isEqualTo(waiting);
            assertThat(remote.apply(Remove.of(2)).tick(3 * RATE).distanceTo(taken))
                    .isLessThan(0.01f);
        }
    }

    @Test
    void anotherRemoteDoesNotKeepABodyFromWhereItsSenderStandsNorFromLeaving() {
        try (Remote remote = new Remote(Rig.ROOT_MOTION_TABLE, at(96, 96, 0))) {
            Position taken = at(96, 99, 0);
            remote.apply(Spawn.builder(2)
                    .position(at(96.3, 99.2, 0))
                    .setup(Rig.HUMAN)
                    .build());

            assertThat(remote.report(taken).tick(2 * RATE).distanceTo(taken)).isLessThan(0.01f);
            assertThat(remote.tick(5 * RATE).blips()).isOne();

            remote.move(running(4)).report(at(96, 99, 180));
            assertThat(remote.tick(RATE).distanceTo(taken)).isGreaterThan(2);
        }
    }

    @Test
    void norIsThatOtherRemoteHeldFast() {
        try (Remote remote = new Remote(Rig.ROOT_MOTION_TABLE, at(96.3, 99.2, 0))) {
            remote.apply(Spawn.builder(2)
                            .position(at(96, 96, 0))
                            .setup(Rig.HUMAN)
                            .build())
                    .apply(PositionUpdate.builder(2, at(96, 99, 0)).build())
                    .tick(5 * RATE);

            assertThat(remote.move(running(4)).tick(RATE).distanceTo(at(96.3, 99.2, 0)))
                    .isGreaterThan(2);
        }
    }

    @Test
    void tiltedPositionGivesItsWholeRotation() {
        try (Remote remote = new Remote(Rig.NO_TABLE, at(96, 96, 0))) {
            Position start = remote.position();
            remote.report(Position.of(start.cell(), 97, 96, start.z(), 0.5f, 0.5f, 0.5f, 0.5f));
            Position lying = remote.tick(RATE).position();
            assertThat(new float[] {lying.x(), lying.qw(), lying.qx(), lying.qy(), lying.qz()})
                    .containsExactly(new float[] {97, 0.5f, 0.5f, 0.5f, 0.5f}, within(0.002f));
            assertThat(remote.report(start).tick(RATE).position().qw()).isCloseTo(1, within(1e-4f));
        }
    }

    @Test
    void feedKeepsARunnerThatOnlyTheServerBlocksFromRunningOn() {
        Position start = at(WALLED, 60, 106, 20.005, 0);
        try (Remote server = new Remote(Rig.ROOT_MOTION_TABLE, start);
                MotionWorld client = Rig.BUILT_IN_TABLE.open(Profile.SMOOTH)) {
            StateFeed feed = server.move(running(4)).world.openFeed(0.5);
            for (int tick = 0; tick < 10 * RATE; tick++) {
                feed.sendChanges(client::apply);
                server.tick(1);
                client.advance(TICK);
            }
            assertThat(client.entity(ID).position().distanceTo(server.position()))
                    .isLessThan(3);
        }
    }

    @Test
    void movementThatCameWhileTheBodyWasOutOfRangeStartsWhenItWakes() {
        try (Remote remote = new Remote(Rig.NO_TABLE, at(96, 10, 0))) {
            remote.report(at(96, 10, 0)).tick(1);
            remote.apply(Spawn.builder(2).position(at(96, 150, 0)).build()).apply(Viewer.of(2));
            remote.tick(10 * RATE).move(running(4)).tick(RATE).apply(Viewer.of(ID));
            assertThat(remote.tick(1 + RATE).distanceTo(at(96, 14, 0))).isLessThan(0.01f);
        }
    }

    /** Returns the y that the stop was reported at. */
    private static float runAndStop(Remote remote) {
        Position stop = remote.move(running(4)).tick(RATE).position();
        remote.move(InterpretedState.READY).report(stop).tick(RATE);
        return stop.y();
    }
}
