package ac.motion.acceptance.smooth;

import static ac.motion.acceptance.smooth.Remote.ID;
import static ac.motion.acceptance.smooth.Remote.RATE;
import static ac.motion.acceptance.smooth.Remote.at;
import static ac.motion.acceptance.smooth.Remote.running;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.api.Snapshot;
import ac.motion.api.body.Controller;
import ac.motion.api.command.MoveParameters;
import ac.motion.api.command.Movement;
import ac.motion.api.event.Control;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.space.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A monster whose own table runs at another speed than the one that stands in for it, which makes 4 m/s. */
class PaceTest {
    private static final double START = 20;
    private static final MovementUpdate CHARGE = MovementUpdate.of(
            ID,
            Movement.moveTo(at(96, 180, 0)).toBuilder()
                    .parameters(MoveParameters.builder().walkRunThreshold(0).build())
                    .build());

    @ParameterizedTest
    @CsvSource({"BUILT_IN_TABLE, 2.6", "BUILT_IN_TABLE, 4", "BUILT_IN_TABLE, 5.5", "NO_TABLE, 2.6", "NO_TABLE, 5.5"})
    void aMonsterUnderAnOrderTakesTheSpeedThatItsPositionsShow(Rig rig, double speed) {
        try (Remote remote = charging(rig)) {
            follow(remote, speed, 3);
            for (int second = 3; second < 10; second++) {
                remote.report(at(96, START + speed * second, 0)).tick(RATE);
                assertThat(remote.distanceTo(at(96, START + speed * (second + 1), 0)))
                        .isLessThan(0.05f);
            }
        }
    }

    @Test
    void jitterTeachesNothing() {
        try (Remote remote = charging(Rig.BUILT_IN_TABLE)) {
            for (int second = 0; second < 10; second++) {
                double late = second % 2 == 0 ? 0.04 : -0.04;
                remote.report(at(96, START + 4 * (second - late), 0)).tick(RATE);
                assertThat(remote.velocity().y).isCloseTo(4, within(0.01f));
            }
        }
    }

    @Test
    void oneVeryLatePositionIsMadeUpForByTheNext() {
        try (Remote remote = charging(Rig.BUILT_IN_TABLE)) {
            follow(remote, 4, 2);
            remote.tick(RATE - 2).report(at(96, START + 8, 0)).tick(2);

            remote.report(at(96, START + 12, 0)).tick(RATE).report(at(96, START + 16, 0));

            assertThat(remote.tick(RATE).velocity().y).isCloseTo(4, within(0.01f));
        }
    }

    @Test
    void whatThisHostMovesKeepsItsOwnSpeed() {
        try (Remote remote = charging(Rig.BUILT_IN_TABLE)) {
            follow(remote, 2.6, 5);
            assertThat(remote.apply(Control.of(ID, Controller.HOST)).tick(RATE).velocity().y)
                    .isCloseTo(4, within(0.01f));
        }
    }

    @ParameterizedTest
    @CsvSource({"BUILT_IN_TABLE, 0", "BUILT_IN_TABLE, 1", "ROOT_MOTION_TABLE, 0", "ROOT_MOTION_TABLE, 1"})
    void aMonsterThatIsSlowedOrBlockedIsNotRunOnWithAnyTable(Rig rig, double speed) {
        try (Remote remote = charging(rig)) {
            follow(remote, 4, 4);
            float waitingAt = 0;
            for (int second = 0; second < 8; second++) {
                double y = START + 16 + speed * second;
                remote.report(at(96, y, 0)).tick(RATE);
                // Nothing tells of the hindrance for a second, and the next is spent in slowing down.
                waitingAt = second <= 1 ? remote.position().y() : waitingAt;
                assertThat((double) remote.position().y()).isLessThan(Math.max(waitingAt, y + speed) + 0.5);
            }
            assertThat((double) waitingAt).isLessThan(START + 16 + 4.5);
        }
    }

    @ParameterizedTest
    @CsvSource({"BUILT_IN_TABLE, 2.6", "ROOT_MOTION_TABLE, 4"})
    void theNextRunStartsAtTheLearntPaceOnlyWhereTheTableIsAStandIn(Rig rig, float speed) {
        try (Remote remote = charging(rig)) {
            follow(remote, 2.6, 5);
            assertThat(remote.move(running(4)).tick(2 * RATE).velocity().y).isCloseTo(speed, within(0.01f));
        }
    }

    @Test
    void aMonsterThatTheServerHeldStillSetsOffAtItsUsualPace() {
        try (Remote remote = charging(Rig.BUILT_IN_TABLE)) {
            follow(remote, 0, 5);
            assertThat(remote.move(running(4)).tick(2 * RATE).velocity().y).isCloseTo(4, within(0.01f));
        }
    }

    @Test
    void aBlockedMonsterStaysPutThoughItsOrderIsRepeated() {
        try (Remote remote = charging(Rig.BUILT_IN_TABLE)) {
            follow(remote, 0, 6);
            for (int second = 0; second < 6; second++) {
                remote.apply(CHARGE).tick(RATE);
                assertThat(remote.distanceTo(at(96, START, 0))).isLessThan(0.2f);
                follow(remote, 0, second % 2 + 1);
            }
        }
    }

    @Test
    void aBodyThatHasOvershotABlockedSenderDoesNotWaitThereForGood() {
        try (Remote remote = charging(Rig.BUILT_IN_TABLE)) {
            follow(remote, 4, 4);
            Position blocked = at(96, START + 16, 0);
            for (int second = 0; second < 6; second++) {
                remote.report(blocked).tick(RATE);
            }
            assertThat(remote.distanceTo(blocked)).isLessThan(0.2f);
        }
    }

    @Test
    void aSnapshotKeepsWhatHasBeenLearnt() {
        try (Remote remote = charging(Rig.BUILT_IN_TABLE)) {
            follow(remote, 2.6, 5);
            Snapshot snapshot = remote.world.snapshot();
            long hash = remote.report(at(96, START + 13, 0)).tick(RATE).world.stateHash();

            remote.world.restore(snapshot);

            assertThat(remote.report(at(96, START + 13, 0)).tick(RATE).world.stateHash())
                    .isEqualTo(hash);
        }
    }

    private static Remote charging(Rig rig) {
        return new Remote(rig, at(96, START, 0)).apply(CHARGE);
    }

    private static void follow(Remote remote, double speed, int seconds) {
        for (int second = 0; second < seconds; second++) {
            remote.report(at(96, START + speed * second, 0)).tick(RATE);
        }
    }
}
