package ac.motion.acceptance.replay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.body.Trait;
import ac.motion.api.entity.Counter;
import ac.motion.cli.score.Score;
import ac.motion.cli.score.TraceFile;
import ac.motion.cli.score.Tracks;
import ac.motion.log.EventLogReader;
import ac.motion.log.EventLogWriter;
import ac.motion.log.LogEntry;
import ac.motion.log.RecordedSettings;
import ac.motion.log.Replay;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** What users stored with release 0.1.0 opens whole. */
class StoredDataTest {
    private static final Path STORED = Fixtures.ROOT.resolve("stored/0.1.0");

    @Test
    void everyFieldOfALogIsRead() throws IOException {
        Path log = STORED.resolve("log.jsonl");
        ByteArrayOutputStream copy = new ByteArrayOutputStream();
        try (EventLogReader in = EventLogReader.open(log);
                EventLogWriter out = new EventLogWriter(copy)) {
            for (LogEntry entry = in.next(); entry != null; entry = in.next()) {
                out.write(entry);
            }
        }
        assertThat(copy.toString(UTF_8).lines()).containsExactlyElementsOf(Files.readAllLines(log));
    }

    @Test
    void aRecordingPlaysWithItsSettingsToTheTraceThatWasWrittenBesideIt() throws IOException {
        Tracks replayed = new Tracks();
        try (EventLogReader recording = EventLogReader.open(STORED.resolve("recording.jsonl"))) {
            RecordedSettings settings = recording.settings().orElseThrow();
            try (MotionWorld world = settings.applyTo(MotionWorld.builder().gameFiles(Fixtures.DAT))
                    .build()) {
                assertThat(world.profile().maxQuantum()).isEqualTo(0.15f);
                assertThat(world.maxEntities()).isEqualTo(500);
                // The one thing that is no creature is a missile, which that release aimed wrongly.
                Replay.asRecorded()
                        .run(
                                recording,
                                world,
                                ticked -> ticked.entities().stream()
                                        .filter(entity -> entity.has(Trait.CREATURE))
                                        .forEach(creature ->
                                                replayed.add(creature.id(), ticked.time(), creature.position())));
                assertThat(world.counters().get(Counter.EVENTS)).isEqualTo(49);
            }
        }
        Score score = Score.of(TraceFile.read(STORED.resolve("trace.csv")), replayed, 0, 0);
        assertThat(score.samples())
                .as("25 creatures, at each time but the first")
                .isEqualTo(25 * 9);
        assertThat(score.error()).isLessThan(1e-4);
    }
}
