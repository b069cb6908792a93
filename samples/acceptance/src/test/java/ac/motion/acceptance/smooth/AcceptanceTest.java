package ac.motion.acceptance.smooth;

import static ac.motion.acceptance.smooth.Remote.RATE;
import static ac.motion.acceptance.smooth.Remote.TICK;
import static ac.motion.acceptance.smooth.Remote.at;
import static ac.motion.acceptance.smooth.Remote.running;
import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Position;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What the default profile promises on a link with no jitter. The server's paths are worked out by geometry. */
class AcceptanceTest {
    private static final double SPEED = 10;

    /** The rate of the run cycle at that speed. */
    private static final double FRAMES_PER_SECOND = 30 * SPEED / 4;

    /** The last whole tick that ends within 200 ms. */
    private static final int TICKS_TO_STOP = (int) (0.2 * RATE);

    /** Every rig, at one position a second and at six. */
    static Stream<Arguments> links() {
        return Arrays.stream(Rig.values())
                .flatMap(rig -> Stream.of(Arguments.of(rig, RATE), Arguments.of(rig, RATE / 6)));
    }

    @ParameterizedTest(name = "{0}, a position every {1} ticks")
    @MethodSource("links")
    void runnerStopsAtTheServersPositionWithin200Milliseconds(Rig rig, int every) {
        try (Remote remote = new Remote(rig, at(96, 10, 0))) {
            double y = 10;
            int[] runs = {3 * RATE + 7, RATE / 2, 2 * RATE, 3};
            for (int run = 0; run < runs.length; run++) {
                remote.move(running(SPEED));
                for (int tick = 0; tick < runs[run]; tick++, y += SPEED * TICK) {
                    if (tick % every == 0) {
                        remote.report(at(96, y, 0));
                    }
                    remote.tick(1);
                }
                Position stop = at(96, y, 0);
                // Servers send the two in either order.
                if (run % 2 == 0) {
                    remote.move(InterpretedState.READY).report(stop);
                } else {
                    remote.report(stop).move(InterpretedState.READY);
                }
                assertThat(remote.tick(TICKS_TO_STOP).distanceTo(stop)).isLessThan(0.05f);
                Position rest = remote.position();
                assertThat(remote.tick(RATE).distanceTo(rest)).isLessThan(0.002f);
            }
        }
    }

    @ParameterizedTest(name = "{0}, a position every {1} ticks")
    @MethodSource("links")
    void backwardWalkNeverFlips(Rig rig, int every) {
        float speed = -0.65f;
        try (Remote remote = new Remote(rig, at(96, 150, 0))) {
            remote.move(InterpretedState.builder()
                    .forward(MotionCommand.WALK_FORWARD)
                    .forwardSpeed(speed)
                    .build());
            for (int tick = 0; tick < 30 * RATE; tick++) {
                // The server walks at the real cycle's pace, which is not the state velocity's.
                Position server = at(96, 150 + 2.6017 * speed * tick * TICK, 0);
                if (tick % every == 0) {
                    remote.report(server);
                }
                assertThat(remote.distanceTo(server)).isLessThan(0.6f);
                remote.tick(1);
                assertThat(remote.velocity().y).isNegative();
                assertThat(remote.entity.position().heading()).isZero();
                assertThat(remote.entity.playingSubstate()).isEqualTo(MotionCommand.WALK_FORWARD);
                assertThat(rig.animated ? remote.entity.animationRate() : remote.entity.forwardSpeed())
                        .isNegative();
            }
        }
    }

    @ParameterizedTest(name = "{0}, a position every {1} ticks")
    @MethodSource("links")
    void runnerStaysOnTheServersPathForTenMinutes(Rig rig, int every) {
        int straightTicks = 61;
        int legTicks = straightTicks + RATE;
        double x = 96;
        double y = 180;
        double heading = 0;
        double worst = 0;
        Set<Integer> landblocks = new HashSet<>();
        try (Remote remote = new Remote(rig, at(x, y, 0))) {
            for (int tick = 0; tick < 600 * RATE; tick++) {
                // A figure of eight: four quarter turns to the right, then four to the left.
                int inLeg = tick % legTicks;
                double turnRate = inLeg < straightTicks ? 0 : (tick / legTicks % 8 < 4 ? 1 : -1) * Math.PI / 2;
                Position server = at(x, y, Math.toDegrees(heading));
                boolean changes = inLeg == 0 || inLeg == straightTicks;
                if (changes) {
                    remote.move(turning(turnRate));
                }
                if (changes || tick % every == 0) {
                    remote.report(server);
                }
                // This server starts at full speed, whereas a table takes a moment to get going.
                worst = tick < 2 * RATE ? 0 : Math.max(worst, remote.distanceTo(server));
                landblocks.add(CellId.landblock(remote.entity.position().cell()));
                remote.tick(1);

                double half = turnRate * TICK / 2;
                double chord = SPEED * TICK * (half == 0 ? 1 : Math.sin(half) / half);
                // Root motion steps and then turns in each frame, so its course trails its heading by half a frame.
                double course = heading + half - (rig.hasRootMotion() ? turnRate / FRAMES_PER_SECOND / 2 : 0);
                x += chord * Math.sin(course);
                y += chord * Math.cos(course);
                heading += 2 * half;
            }
            assertThat(remote.blips()).isZero();
        }
        assertThat(landblocks).hasSizeGreaterThan(1);
        assertThat(worst).isLessThan(0.05);
    }

    private static InterpretedState turning(double radiansPerSecond) {
        InterpretedState run = running(SPEED);
        return radiansPerSecond == 0
                ? run
                : run.toBuilder()
                        .turn(MotionCommand.TURN_RIGHT)
                        .turnSpeed((float) (radiansPerSecond / 1.5))
                        .build();
    }
}
