package ac.motion.acceptance.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.Snapshot;
import ac.motion.api.profile.Profile;
import ac.motion.log.EventLogReader;
import ac.motion.log.LogEntry;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RewindTest {
    @ParameterizedTest(name = "{0}")
    @MethodSource("ac.motion.acceptance.scenarios.Scenario#all")
    void aRestoredWorldReachesTheSameHashes(Scenario scenario) throws IOException {
        List<LogEntry> entries = new ArrayList<>();
        try (EventLogReader log = scenario.open()) {
            for (LogEntry entry = log.next(); entry != null; entry = log.next()) {
                entries.add(entry);
            }
        }
        int ticks = (int) Math.round(entries.get(entries.size() - 1).time() * scenario.rate());
        for (Profile profile : List.of(Profile.RETAIL, Profile.SMOOTH, Profile.DEAD_RECKON)) {
            try (MotionWorld world = Fixtures.world(profile).build()) {
                play(world, entries, scenario.rate(), 0, ticks / 2);
                long halfway = world.stateHash();
                Snapshot snapshot = world.snapshot();
                List<Long> first = play(world, entries, scenario.rate(), ticks / 2, ticks);
                assertThat(world.stateHash()).isNotEqualTo(halfway);
                for (int again = 0; again < 2; again++) {
                    world.restore(snapshot);
                    assertThat(world.stateHash()).as(profile.name()).isEqualTo(halfway);
                    assertThat(play(world, entries, scenario.rate(), ticks / 2, ticks))
                            .as(profile.name())
                            .isEqualTo(first);
                }
            }
        }
    }

    /** The hash after each tick. */
    private static List<Long> play(MotionWorld world, List<LogEntry> entries, double rate, int from, int to) {
        List<Long> hashes = new ArrayList<>();
        for (int k = from; k < to; k++) {
            for (LogEntry entry : entries) {
                if (entry.kind() == LogEntry.Kind.EVENT && Math.ceil(entry.time() * rate) == k) {
                    world.apply(entry.event());
                }
            }
            world.advanceTo((k + 1) / rate);
            hashes.add(world.stateHash());
        }
        return hashes;
    }
}
