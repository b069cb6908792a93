package ac.motion.acceptance.smooth;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.acceptance.smooth.SimulatedLink.Conditions;
import ac.motion.api.MotionWorld;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Position;
import ac.motion.log.LogEntry;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FollowerStateTest {
    private static final int RATE = 25;
    private static final List<LogEntry> HEARD =
            new SimulatedLink(new Conditions(RATE, 2.5f, 0.16, 0.1, 0.1, 0.1, 0.15), 5).heard;

    @ParameterizedTest
    @ValueSource(strings = {"smooth", "retail", "dead-reckon"})
    void worldThatIsRestoredBeforeEveryTickGoesTheSameWay(String name) {
        Profile profile = Profile.find(name).orElseThrow();
        try (MotionWorld plain = Rig.ROOT_MOTION_TABLE.open(profile);
                MotionWorld restored = Rig.ROOT_MOTION_TABLE.open(profile)) {
            int next = 0;
            for (int tick = 1; tick <= 30 * RATE; tick++) {
                for (; HEARD.get(next).time() <= plain.time(); next++) {
                    plain.apply(HEARD.get(next).event());
                    restored.apply(HEARD.get(next).event());
                }
                restored.restore(restored.snapshot());
                plain.advanceTo((double) tick / RATE);
                restored.advanceTo((double) tick / RATE);
                assertThat(positions(restored)).isEqualTo(positions(plain));
                assertThat(restored.stateHash()).isEqualTo(plain.stateHash());
            }
        }
    }

    private static List<Position> positions(MotionWorld world) {
        return world.entities().stream()
                .map(entity -> Position.copyOf(entity.position()))
                .toList();
    }
}
