package ac.motion.cli;

import static ac.motion.cli.Run.DAT;
import static ac.motion.cli.Run.FIXTURES;
import static ac.motion.cli.Run.IDLE;
import static ac.motion.cli.Run.PLAZA;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import ac.motion.api.MotionWorld;
import ac.motion.api.command.Movement;
import ac.motion.api.event.Spawn;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Position;
import ac.motion.log.Recorder;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReplayCommandTest {
    @TempDir
    private Path folder;

    @Test
    void aTraceOnStandardOutputIsAloneThere() throws IOException {
        Run run = Run.of("replay", IDLE, "--dat", DAT, "--profile", "retail", "--rate", 16, "--trace", "-");

        assertThat(run.result()).isEqualTo(Files.readString(FIXTURES.resolve("scenarios/idle.csv")));
        assertThat(run.err()).contains("3.00 s in 48 ticks at 16 Hz, profile retail", "48 rows");
    }

    @Test
    void aTraceInAFileHasTwentyFiveTicksASecond() throws IOException {
        Path trace = folder.resolve("trace.csv");

        assertThat(Run.of("replay", IDLE, "--trace", trace).result()).contains("1 created", "75 rows");
        assertThat(Files.readAllLines(trace)).hasSize(76);
    }

    @Test
    void theSummaryTellsWhatWasDroppedAndWhy() {
        assertThat(Run.of("replay", PLAZA, "--rate", 5).result())
                .contains(
                        "1072 records",
                        "3579 messages",
                        "0x50000001 Wanderer",
                        "duplicate packet: 1",
                        "stale, by their stamps: 9");
    }

    @ParameterizedTest
    @CsvSource({"end, 2", "end, 60", "clear, 2"})
    void anEventWhoseEntityNeverComesIsDroppedHoweverTheWaitEnds(String ending, int seconds) {
        String log = """
                {"t":0,"type":"motion","id":1}
                {"t":0,"type":"motion","id":2}
                {"t":0,"type":"motion","id":1,"seq":{"instance":9}}
                {"t":1,"type":"spawn","id":1,"cell":1,"pos":[1,1,1]}
                """ + "{\"t\":" + seconds + ",\"type\":\"" + ending + "\"}";

        assertThat(Run.withInput(log.getBytes(StandardCharsets.UTF_8), "replay", "-")
                        .result())
                .contains("3 waited for their entity", "for an entity that never came: 2\n");
    }

    @Test
    void aModuleCanBeLeftOut() {
        assertThat(Run.of("replay", IDLE, "--trace", "-").result()).doesNotContain(",0x00000000,");
        assertThat(Run.of("replay", IDLE, "--trace", "-", "--without", "Table,conformance")
                        .result()
                        .lines()
                        .skip(1))
                .allMatch(row -> row.endsWith(",0x00000000,0.00000"));
    }

    @Test
    void aCaptureAndItsDecodedLogGiveTheSameTrace() {
        assertSameTrace(PLAZA, Run.of("decode", PLAZA).result(), 25);
    }

    @ParameterizedTest
    @CsvSource({"academy, 2009", "dungeon, 1432"})
    void soDoTheRetailCaptures(String name, long positions) {
        Path capture = Path.of(System.getProperty("captures"), "retail-" + name + ".pcap");
        assumeTrue(Files.exists(capture), "needs " + capture.getFileName());
        String log = Run.of("decode", capture).result();

        assertThat(log.lines()
                        .filter(line -> line.contains("\"type\":\"position\""))
                        .count())
                .isEqualTo(positions);
        assertSameTrace(capture, log, 1);
    }

    private static void assertSameTrace(Path capture, String log, double rate) {
        assertThat(traceChecksum(log.getBytes(StandardCharsets.UTF_8), "-", rate))
                .isEqualTo(traceChecksum(new byte[0], capture, rate));
    }

    private static long traceChecksum(byte[] input, Object file, double rate) {
        CheckedOutputStream out = new CheckedOutputStream(OutputStream.nullOutputStream(), new CRC32());
        assertThat(Run.into(out, input, "replay", file, "--rate", rate, "--trace", "-")
                        .err())
                .containsPattern("trace +\\d{5,} rows");
        return out.getChecksum().getValue();
    }

    @Test
    void aLogMayBeGzipped() throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(packed)) {
            Files.copy(IDLE, gzip);
        }

        assertThat(Run.withInput(packed.toByteArray(), "replay", "-", "--trace", "-")
                        .result())
                .isEqualTo(Run.of("replay", IDLE, "--trace", "-").result());
    }

    @Test
    void aCutCaptureGivesAllThatIsReadableAndAWarning() throws IOException {
        byte[] whole = Files.readAllBytes(PLAZA);
        Path cut = Files.write(folder.resolve("cut.jsonl"), Arrays.copyOf(whole, whole.length / 2));

        Run run = Run.of("decode", cut);

        assertThat(run.result().lines().count()).isGreaterThan(1500);
        assertThat(Run.of("decode", PLAZA).result()).startsWith(run.result());
        assertThat(run.err()).startsWith("warning: " + cut);
    }

    @Test
    void aRecordingReplaysToItsHashWithItsOwnSettings() throws IOException {
        Path file = folder.resolve("bug.jsonl");
        String hash;
        try (MotionWorld world = MotionWorld.builder()
                        .profile(Profile.RETAIL)
                        .without("table")
                        .gameFiles(DAT)
                        .build();
                Recorder recorder = Recorder.start(world, Files.newOutputStream(file))) {
            world.order(
                    world.spawn(Spawn.builder(1)
                            .setup(0x02000001)
                            .position(Position.of(0xA9B40013, 50, 60, 20, 0))
                            .build()),
                    Movement.moveTo(Position.of(0xA9B40013, 70, 70, 20, 0)));
            for (int frame = 0; frame < 100; frame++) {
                world.advance(0.003 * (frame % 17));
            }
            recorder.flush();
            hash = String.format(Locale.ROOT, "0x%016X", world.stateHash());
        }

        assertThat(Run.of("replay", file, "--dat", DAT).result())
                .contains("100 ticks as recorded, profile retail", hash);
        assertThat(Run.of("decode", file).result()).isEqualTo(Files.readString(file));
        Run otherwise = Run.of("replay", file, "--rate", 10, "--profile", "snap");
        assertThat(otherwise.result()).contains("at 10 Hz, profile snap").doesNotContain(hash);
        assertThat(otherwise.err()).contains("replays exactly only with --dat");
    }

    @Test
    void aNameCannotActOnTheTerminal() {
        String log = """
                {"t":0,"type":"localPlayer","id":1}
                {"t":0,"type":"spawn","id":1,"cell":1,"pos":[1,1,1],"name":"\\u001B[2J\\n\\u009B\\u202E\u00E9"}
                """;

        assertThat(Run.withInput(log.getBytes(StandardCharsets.UTF_8), "replay", "-")
                        .result())
                .contains("0x00000001 \\u001B[2J\\u000A\\u009B\\u202E\u00E9\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"de-DE", "tr-TR"})
    void outputIsTheSameInEveryLocale(String tag) {
        Object[] args = {
            "replay",
            FIXTURES.resolve("scenarios/local-corrections.jsonl"),
            "--profile",
            "RETAIL",
            "--without",
            "INTERP",
            "--rate",
            "12.5",
            "--trace",
            "-"
        };
        Run usual = Run.of(args);
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(tag));
        try {
            assertThat(Run.of(args)).isEqualTo(usual);
            assertThat(usual.result()).isNotEmpty();
        } finally {
            Locale.setDefault(before);
        }
    }
}
