package ac.motion.acceptance.replay;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.api.MotionWorld;
import ac.motion.api.WorldBuilder;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.WorldListener;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.Observe;
import ac.motion.api.profile.MissingGeometry;
import ac.motion.api.profile.Profile;
import ac.motion.dat.GameFiles;
import ac.motion.log.EventLogReader;
import ac.motion.log.LogEntry;
import ac.motion.log.Recorder;
import ac.motion.log.Replay;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A live world with uneven frames is recorded, and a world built from the recording alone ends with the same hash. */
class RecordingTest {
    private static final GameFiles GAME_FILES = GameFiles.open(Captures.GAME_FILES);

    static Stream<WorldBuilder> settings() {
        Profile tuned = Profile.SMOOTH.toBuilder()
                .smoothingTime(0.07f)
                .maxQuantum(0.05f)
                .build();
        return Stream.of(
                MotionWorld.builder().profile(tuned).without("sticky").dropOutOfView(true),
                MotionWorld.builder()
                        .profile(Profile.RETAIL)
                        .fixedStep(1 / 23.0)
                        .with(GAME_FILES),
                MotionWorld.builder()
                        .profile(Profile.DEAD_RECKON)
                        .without("table")
                        .maxEntities(7)
                        .missingGeometry(MissingGeometry.REFUSE)
                        .with(GAME_FILES));
    }

    @ParameterizedTest
    @MethodSource("settings")
    void thePlazaUnderOtherSettings(WorldBuilder settings) throws IOException {
        assertReplaysExactly(
                "plaza", settings, Captures.entriesOf(Captures.PLAZA).subList(0, 1500));
    }

    @Test
    void aClientWhosePlayerIsMovedByKeysAndReportsToTheServer() throws IOException {
        List<LogEntry> entries = new ArrayList<>(Captures.entriesOf(Captures.PLAZA));
        entries.removeIf(entry -> entry.event() instanceof Observe);
        List<Object> sent = new ArrayList<>();

        assertReplaysExactly("plaza", MotionWorld.builder().outgoing(sent::add), entries);

        assertThat(sent).isNotEmpty();
    }

    @Test
    void everyScenario() throws IOException {
        try (Stream<Path> files = Files.list(Captures.FIXTURES.resolve("scenarios"))) {
            List<Path> logs = files.filter(file -> file.toString().endsWith(".jsonl"))
                    .sorted()
                    .toList();
            assertThat(logs).hasSizeGreaterThan(100);
            for (Path log : logs) {
                WorldBuilder settings = MotionWorld.builder().with(GAME_FILES);
                assertReplaysExactly(log.toString(), settings, Captures.drain(EventLogReader.open(log)));
            }
        }
    }

    private static void assertReplaysExactly(String name, WorldBuilder settings, List<LogEntry> entries)
            throws IOException {
        ByteArrayOutputStream recording = new ByteArrayOutputStream();
        long liveHash;
        try (MotionWorld live = settings.build();
                Recorder recorder = Recorder.start(live, recording)) {
            live.addListener(turnsOnLanding(live));
            playUnevenly(live, entries);
            recorder.flush();
            liveHash = live.stateHash();
        }
        try (EventLogReader log = EventLogReader.open(new ByteArrayInputStream(recording.toByteArray()), name)) {
            WorldBuilder builder = log.settings().orElseThrow().applyTo(MotionWorld.builder());
            if (log.settings().orElseThrow().hadGameFiles()) {
                builder.with(GAME_FILES);
            }
            try (MotionWorld world = builder.build()) {
                Replay.asRecorded().run(log, world, ticked -> {});
                assertThat(world.stateHash()).as(name).isEqualTo(liveHash);
            }
        }
    }

    /** What a listener asks for goes in during a frame. The replay has no listener. */
    private static WorldListener turnsOnLanding(MotionWorld world) {
        return new WorldListener() {
            @Override
            public void hitGround(Entity entity, Vector3fc velocity) {
                world.apply(MovementUpdate.of(entity.id(), Movement.turnTo(200)));
            }
        };
    }

    /** Frames of 0 to 60 ms with stalls of up to 3 s. Events are queued and applied at once, in turn. */
    private static void playUnevenly(MotionWorld world, List<LogEntry> entries) {
        Random random = new Random(entries.size());
        boolean queued = false;
        for (LogEntry entry : entries) {
            while (world.time() < entry.time()) {
                world.advance(
                        random.nextInt(200) == 0
                                ? 3 * random.nextDouble()
                                : Math.max(0, 0.065 * random.nextDouble() - 0.005));
                queued = !queued;
            }
            if (entry.kind() == LogEntry.Kind.EVENT && queued) {
                world.submit(entry.event());
            } else if (entry.kind() == LogEntry.Kind.EVENT) {
                world.apply(entry.event());
            }
        }
        world.advance(0.05);
    }
}
