package ac.motion.acceptance.replay;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.acceptance.replay.Audit.Sort;
import ac.motion.api.MotionWorld;
import ac.motion.api.entity.Counter;
import ac.motion.api.entity.WorldListener;
import ac.motion.api.profile.Profile;
import ac.motion.log.EventSource;
import ac.motion.log.LogEntry;
import ac.motion.log.Replay;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the retail servers sent, in places and with setups that no game files here have. */
class RetailCaptureTest {
    /** One storey of a dungeon. A body may be that far from its position while it goes to the next one. */
    private static final float STOREY = 6;

    /** The longest leash, outdoors. */
    private static final float LEASH = 50;

    @ParameterizedTest
    @CsvSource({"academy, 0x501417CA, 10", "dungeon, 0x500BA598, 25"})
    void nothingSinksOrFliesAwayWithNoGameFiles(String name, int player, double rate) throws IOException {
        List<LogEntry> entries = Captures.entriesOf(Captures.retail(name));
        try (MotionWorld world = MotionWorld.builder().build()) {
            Audit audit = new Audit(world, player, entries, rate);

            assertThat(audit.invalidPoses).isZero();
            assertThat(world.counters().get(Counter.PLUGIN_FAULTS)).isZero();
            assertThat(audit.playerErrors).hasSizeGreaterThan(700);
            assertThat(Audit.median(audit.playerErrors)).isLessThan(2);
            assertThat(audit.chaseErrors).hasSizeGreaterThan(80);
            assertThat(Audit.median(audit.chaseErrors)).isLessThan(1);
            Audit.Worst creatures = audit.worst.get(Sort.CREATURE);
            assertThat(creatures.below).isLessThan(STOREY + 0.1f);
            assertThat(creatures.above).isLessThan(STOREY + 0.1f);
            assertThat(creatures.away).isLessThan(LEASH);
            Audit.Worst items = audit.worst.get(Sort.ITEM);
            assertThat(items.below).isLessThan(0.01f);
            assertThat(items.away).isLessThan(0.5f);
            if (name.equals("dungeon")) {
                Audit.Worst missiles = audit.worst.get(Sort.MISSILE);
                assertThat(missiles.below).isLessThan(STOREY);
                assertThat(missiles.away).isLessThan(LEASH);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"academy", "dungeon"})
    void whatTheGameFilesLackIsReportedOnce(String name) throws IOException {
        List<LogEntry> entries = Captures.entriesOf(Captures.retail(name));
        List<String> warnings = new ArrayList<>();
        WorldListener listener = new WorldListener() {
            @Override
            public void warning(String message) {
                warnings.add(message);
            }
        };
        try (MotionWorld world = MotionWorld.builder()
                .profile(Profile.RETAIL)
                .gameFiles(Captures.GAME_FILES)
                .listener(listener)
                .build()) {
            Replay.Result result = Replay.atRate(5).run(EventSource.of(entries), world, ticked -> {
                assertThat(ticked.entities().stream()
                                .allMatch(entity -> entity.position().isValid()))
                        .isTrue();
            });

            assertThat(result.events()).isEqualTo(entries.size());
            assertThat(world.counters().get(Counter.PLUGIN_FAULTS)).isZero();
        }
        assertThat(warnings).isNotEmpty().doesNotHaveDuplicates().hasSizeLessThan(20);
    }
}
