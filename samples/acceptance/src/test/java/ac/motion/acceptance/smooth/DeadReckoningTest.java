package ac.motion.acceptance.smooth;

import static ac.motion.acceptance.smooth.Remote.ID;
import static ac.motion.acceptance.smooth.Remote.RATE;
import static ac.motion.acceptance.smooth.Remote.at;
import static ac.motion.acceptance.smooth.Remote.running;
import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.api.command.InterpretedState;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.Stamp;
import ac.motion.api.event.Stamps;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Position;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class DeadReckoningTest {
    private static final int HALF_SECOND = RATE / 2;

    /** Its cycles have root motion, and so no motion-data velocity. */
    private final Remote remote = new Remote(Rig.ROOT_MOTION_TABLE, Profile.DEAD_RECKON, at(50, 50, 0));

    @AfterEach
    void close() {
        remote.close();
    }

    @Test
    void snapsToEachPosition() {
        remote.report(at(53, 54, 90));
        expectAt(53, 54);
        assertThat(remote.entity.position().heading()).isEqualTo(90);
    }

    @Test
    void motionDataVelocityComesFirstAndScalesWithTheSpeed() {
        int creatureTable = 0x09000003;
        Spawn creature = Spawn.builder(ID)
                .position(at(50, 50, 0))
                .table(creatureTable)
                .replaces(true)
                .build();
        remote.apply(creature).move(running(4)).tick(HALF_SECOND).apply(withVelocity(at(60, 60, 90), 0, 3));
        remote.tick(RATE / 4).move(running(8)).tick(RATE / 4);
        assertThat(remote.world.entity(ID).position().distanceTo(at(60 + 1.25 + 2.5, 60, 0)))
                .isLessThan(0.01f);
    }

    @Test
    void serversVelocityComesBeforeTheObservedOne() {
        remote.move(running(4)).tick(RATE).apply(withVelocity(at(50, 54, 0), 3, 0));
        remote.tick(HALF_SECOND);
        expectAt(51.5, 54);
    }

    @Test
    void observedVelocityIsAveragedHalfAndHalf() {
        remote.move(running(4)).tick(RATE).report(at(50, 54, 0));
        remote.tick(RATE).report(at(50, 62, 0)).tick(HALF_SECOND);
        expectAt(50, 62 + (4 + 8) / 2.0 / 2);
    }

    @Test
    void predictsForOneSecondAtMost() {
        remote.move(running(4)).tick(RATE).report(at(50, 54, 0)).tick(3 * RATE);
        expectAt(50, 58);
    }

    @Test
    void predictsOnlyInALocomotionCycle() {
        remote.move(running(4)).tick(RATE).report(at(50, 54, 0));
        remote.move(InterpretedState.READY).tick(RATE);
        expectAt(50, 54);
    }

    @Test
    void teleportClearsTheAverage() {
        remote.move(running(4)).tick(RATE).report(at(50, 54, 0));
        remote.apply(PositionUpdate.builder(ID, at(150, 50, 0))
                .stamps(Stamps.NONE.with(Stamp.POSITION, 2).with(Stamp.TELEPORT, 1))
                .build());
        remote.tick(HALF_SECOND);
        expectAt(150, 50);
    }

    @Test
    void snapProfileMovesOnlyAtAPosition() {
        try (Remote snapped = new Remote(Rig.ROOT_MOTION_TABLE, Profile.SNAP, at(50, 50, 0))) {
            assertThat(snapped.move(running(4)).tick(RATE).distanceTo(at(50, 50, 0)))
                    .isLessThan(0.01f);
            assertThat(snapped.report(at(50, 54, 0)).tick(RATE).distanceTo(at(50, 54, 0)))
                    .isLessThan(0.01f);
        }
    }

    private static PositionUpdate withVelocity(Position position, float east, float north) {
        return PositionUpdate.builder(ID, position)
                .velocity(new Vector3f(east, north, 0))
                .build();
    }

    private void expectAt(double x, double y) {
        assertThat(remote.distanceTo(at(x, y, 0))).as("%s", remote.position()).isLessThan(0.01f);
    }
}
