package ac.motion.cli.score;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The score of an input that has no truth. */
class TrafficScoreTest {
    /** A player runs north by 4 m and then 6 m, stops, and proves a second later to stand 1 m further back. */
    private static final String LOG = """
            {"t":0,"type":"spawn","id":"0x50000001","cell":"0x01000100","pos":[10,10,0]}
            {"t":1,"type":"motion","id":"0x50000001","forward":"RunForward"}
            {"t":2,"type":"position","id":"0x50000001","cell":"0x01000100","pos":[10,14,0]}
            {"t":3,"type":"position","id":"0x50000001","cell":"0x01000100","pos":[10,20,0]}
            {"t":3.2,"type":"motion","id":"0x50000001"}
            {"t":4.2,"type":"position","id":"0x50000001","cell":"0x01000100","pos":[10,19,0]}
            {"t":8,"type":"end"}
            """;

    @TempDir
    private Path folder;

    @Test
    void measuresMissesPopsSlidesAndStops() throws IOException {
        // Its client had it 3 m east of where snap shows it.
        Files.writeString(folder.resolve("run.client.csv"), "t,id,x,y\n2.5,0x50000001,205,14\n");

        List<String> lines =
                Run.of("score", log(), "--profile", "snap").result().lines().toList();

        // Snap misses by each whole move, and pops three times in 11 m. Its last metre is backward, with no gait.
        assertThat(lines).hasSize(3).startsWith("run");
        assertThat(lines.get(1).strip().replaceAll(" +", " "))
                .isEqualTo(
                        "n miss50 miss90 mean deg pops slide back stops rest50 rest90 travel off end client p90 late% profile");
        assertThat(lines.get(2).replaceAll(" +", " "))
                .isEqualTo(
                        "player 3 4.00 6.00 3.67 0.00 27.27 9.09 9.09 1 1.04 1.04 1.00 1.00 0.00 3.00 3.00 100 snap");
    }

    @Test
    void scoresEveryProfileEvenFromAPipe() {
        assertThat(Run.withInput(LOG.getBytes(UTF_8), "score", "-")
                        .result()
                        .lines()
                        .skip(2))
                .map(line -> line.substring(line.lastIndexOf(' ') + 1))
                .containsExactly("smooth", "retail", "dead-reckon", "snap");
    }

    @Test
    void poolsSeveralInputs() throws IOException {
        String result = Run.of("score", log(), log(), "--profile", "snap").result();

        assertThat(result.substring(result.indexOf("\nall\n"))).containsPattern("player +6 +4.00");
    }

    @Test
    void saysSoIfNothingMoves() {
        assertThat(Run.of("score", Run.IDLE).result()).contains("idle: ", "nothing to score");
    }

    @Test
    void refusesAnotherRateAndNamesABadReport() throws IOException {
        Run.of("score", log(), "--rate", "30").assertFails(2, "--rate needs a truth");

        Files.writeString(folder.resolve("run.client.csv"), "t,id,x,y\n1,1,east,0\n");
        Run.of("score", log()).assertFails(1, "run.client.csv:2: x is not a number");
    }

    private Path log() throws IOException {
        return Files.writeString(folder.resolve("run.jsonl"), LOG);
    }
}
