package ac.motion.acceptance.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.entity.Counter;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Angles;
import ac.motion.log.EventLogReader;
import ac.motion.log.Replay;
import ac.motion.log.TraceWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ScenarioTest {
    private static final double POSITION_M = 0.01;
    private static final double HEADING_DEGREES = 0.1;
    private static final double VELOCITY_MS = 0.02;
    private static final double FRAMES = 0.05;
    /** The columns id, cell, contact, walkable, style, substate and anim. */
    private static final int[] EXACT = {1, 2, 10, 11, 12, 13, 14};

    @ParameterizedTest(name = "{0}")
    @MethodSource("ac.motion.acceptance.scenarios.Scenario#all")
    void matchesItsTrace(Scenario scenario) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (MotionWorld world = Fixtures.world(Profile.RETAIL).build();
                EventLogReader log = scenario.open();
                TraceWriter trace = new TraceWriter(out)) {
            Replay.atRate(scenario.rate()).run(log, world, trace::write);
            assertThat(world.counters().get(Counter.PLUGIN_FAULTS)).isZero();
        }
        List<String> actual = out.toString(StandardCharsets.UTF_8).lines().toList();
        List<String> expected = scenario.expectedTrace();
        for (int i = 1; i < Math.min(actual.size(), expected.size()); i++) {
            assertThat(agree(expected.get(i).split(",", -1), actual.get(i).split(",", -1)))
                    .withFailMessage("%s%nwanted %s%n   got %s", scenario, expected.get(i), actual.get(i))
                    .isTrue();
        }
        assertThat(actual).hasSameSizeAs(expected).startsWith(expected.get(0));
    }

    private static boolean agree(String[] want, String[] got) {
        return Arrays.stream(EXACT).allMatch(column -> want[column].equals(got[column]))
                && Math.abs(gap(want, got, 0)) < 1e-4
                && distance(want, got, 3) <= POSITION_M
                && Math.abs(Angles.turn(0, gap(want, got, 6))) <= HEADING_DEGREES
                && distance(want, got, 7) <= VELOCITY_MS
                && Math.abs(gap(want, got, 15)) <= FRAMES;
    }

    private static double distance(String[] want, String[] got, int first) {
        return Math.hypot(Math.hypot(gap(want, got, first), gap(want, got, first + 1)), gap(want, got, first + 2));
    }

    private static double gap(String[] want, String[] got, int column) {
        return Double.parseDouble(want[column]) - Double.parseDouble(got[column]);
    }
}
