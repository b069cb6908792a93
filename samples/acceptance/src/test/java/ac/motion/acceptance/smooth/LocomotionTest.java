package ac.motion.acceptance.smooth;

import static ac.motion.acceptance.smooth.Remote.ID;
import static ac.motion.acceptance.smooth.Remote.RATE;
import static ac.motion.acceptance.smooth.Remote.TICK;
import static ac.motion.acceptance.smooth.Remote.at;
import static ac.motion.acceptance.smooth.Remote.running;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.VectorUpdate;
import ac.motion.api.space.Angles;
import ac.motion.api.space.Pose;
import ac.motion.api.space.Position;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** How a remote moves between positions in the default profile. */
class LocomotionTest {
    private static final int DUNGEON_ROOM = 0x01AB0100;

    @ParameterizedTest
    @EnumSource
    void velocityFollowsTheLatestHeadingOnEveryTick(Rig rig) {
        try (Remote remote = new Remote(rig, at(96, 96, 0))) {
            remote.move(running(8).toBuilder().turn(MotionCommand.TURN_RIGHT).build());
            remote.tick(RATE / 2);
            for (int tick = 0; tick < 5 * RATE; tick++) {
                double midway = remote.entity.position().heading() + Math.toDegrees(1.5 * TICK / 2);
                Vector3f velocity = remote.tick(1).velocity();
                assertThat(velocity.length()).isCloseTo(8, within(0.02f));
                assertThat(Angles.turn(midway, Angles.heading(velocity.x, velocity.y)))
                        .isCloseTo(0, within(1f));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "NO_TABLE, 3.12",
        "TABLE_WITHOUT_ROOT_MOTION, 3.12",
        "BUILT_IN_TABLE, 2.6017",
        "ROOT_MOTION_TABLE, 2.6017"
    })
    void cyclesOwnDisplacementComesBeforeTheStateVelocity(Rig rig, float speed) {
        try (Remote remote = new Remote(rig, at(96, 96, 0))) {
            remote.move(InterpretedState.builder()
                    .forward(MotionCommand.WALK_FORWARD)
                    .build());
            assertThat(remote.tick(RATE).velocity().y).isCloseTo(speed, within(0.01f));
        }
    }

    @ParameterizedTest
    @CsvSource({"NO_TABLE, 12", "BUILT_IN_TABLE, 12", "BUILT_IN_TABLE, 17"})
    void indoorLeashSparesARunnerBetweenPositionsAndStopsOneWithoutThem(Rig rig, float speed) {
        try (Remote remote = new Remote(rig, indoors(0))) {
            remote.move(running(speed)).tick(RATE);
            for (int second = 0; second < 4; second++) {
                remote.report(remote.position());
                for (int tick = 0; tick < RATE; tick++) {
                    assertThat(remote.tick(1).velocity().y).isCloseTo(speed, within(0.02f));
                }
            }
            Position last = remote.position();
            assertThat(remote.report(last).tick(30 * RATE).distanceTo(last)).isBetween(19f, 20.01f);
            assertThat(remote.velocity().length()).isLessThan(0.01f);
        }
    }

    @ParameterizedTest
    @EnumSource
    void runnerWhoseUpdatesCeaseStopsWithinTheLeash(Rig rig) {
        try (Remote remote = new Remote(rig, at(96, 10, 0))) {
            Position last = at(96, 11, 0);
            remote.move(running(12)).report(last).tick(60 * RATE);
            assertThat(remote.distanceTo(last)).isBetween(48f, 50f);
            assertThat(remote.velocity().length()).isLessThan(0.01f);
            assertThat(remote.blips()).isZero();
        }
    }

    @ParameterizedTest
    @EnumSource
    void runningJumpFliesItsWholeArc(Rig rig) {
        try (Remote remote = new Remote(rig, at(50, 96, 90))) {
            Position start = remote.move(running(8)).tick(RATE).position();
            remote.apply(VectorUpdate.of(ID, new Vector3f(8, 0, 4.9f), new Vector3f()));
            remote.report(start).tick(RATE / 2);
            assertThat(remote.distanceTo(at(Remote.PLAIN, start.x() + 4, 96, start.z() + 1.225, 0)))
                    .isLessThan(0.02f);
        }
    }

    @Test
    void positionAndVelocityInFlightCorrectTheArc() {
        try (Remote remote = new Remote(Rig.ROOT_MOTION_TABLE, at(50, 96, 0))) {
            remote.apply(VectorUpdate.of(ID, new Vector3f(0, 0, 9.8f), new Vector3f()));
            remote.tick(RATE / 2)
                    .apply(PositionUpdate.builder(ID, at(Remote.PLAIN, 51, 96, 24, 0))
                            .grounded(false)
                            .velocity(new Vector3f(2, 0, 4.9f))
                            .build());
            assertThat(remote.tick(RATE).distanceTo(at(Remote.PLAIN, 53, 96, 24, 0)))
                    .isLessThan(0.02f);
        }
    }

    /** Positions come on frames, not on ticks, and so are ahead of the body by a varying part of a tick. */
    @ParameterizedTest
    @CsvSource({"60, 60", "60, 7", "144, 144", "144, 23"})
    void renderPoseAdvancesEvenlyAcrossALandblockEdge(int framesPerSecond, int framesPerPosition) {
        double step = 10.0 / framesPerSecond;
        try (Remote remote = new Remote(Rig.ROOT_MOTION_TABLE, at(96, 130, 0))) {
            remote.move(running(10));
            Pose drawn = new Pose();
            for (int frame = 0; frame < 10 * framesPerSecond; frame++) {
                if (frame % framesPerPosition == 0) {
                    remote.report(at(96, 130 + frame * step, 0));
                }
                double before = remote.entity.renderPose(drawn).worldY();
                remote.world.advance(1.0 / framesPerSecond);
                if (frame >= 2 * framesPerSecond) {
                    assertThat(remote.entity.renderPose(drawn).worldY() - before)
                            .isCloseTo(step, within(0.01 * step));
                }
            }
            assertThat(drawn.cell() >>> 16).isEqualTo(0xA9B5);
        }
    }

    private static Position indoors(double y) {
        return at(DUNGEON_ROOM, 10, y, 0, 0);
    }
}
