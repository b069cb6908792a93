package ac.motion.cli.score;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.cli.Main;
import ac.motion.cli.io.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoreCommandTest {
    private static final String STANDING = """
            {"t":0,"type":"spawn","id":1,"cell":"0xA9B40001","pos":[10,10,20]}
            {"t":4,"type":"end"}
            """;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @TempDir
    Path folder;

    @Test
    void scoresEachProfileAgainstTheTruth() throws IOException {
        // It is shown standing, 3 m and then 4 m from where it is, while it goes at 3 m/s and then at 5 m/s.
        String truth = "t,id,cell,x,y,z\n0.5,1,0xA9B40001,10,10,20\n1.5,1,0xA9B40001,13,10,20\n"
                + "2.5,1,0xA9B40001,10,14,20\n";
        assertThat(score(truth, "--all-profiles")).isZero();
        assertThat(out.toString(UTF_8).lines())
                .containsExactly(
                        "| link | smooth | retail | dead-reckon | snap |",
                        "| --- | --- | --- | --- | --- |",
                        "| idle |" + " 3.536 / 4.12 / 2 |".repeat(4));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "when,who|:1: there is no header with the columns t, id, cell, x, y, z",
                "t,id,cell,x,y,z;1,1,0xA9B40001|:2: the row has 3 columns, but needs 6",
                "t,id,cell,x,y,z;;1,1,0xA9B40001,east,1,1|:3: x is not a number",
                "t,id,cell,x,y,z;NaN,1,0xA9B40001,1,1,1|:2: t is not finite",
                "t,id,cell,x,y,z;1,me,0xA9B40001,1,1,1|:2: id is not a 32-bit id",
                "t,id,cell,x,y,z;1,2,0xA9B40001,1,1,1;2,2,0xA9B40001,1,1,1|: after its first second it has no entity"
            })
    void namesTheFaultInATruthFile(String truth, String message) throws IOException {
        assertThat(score(truth.replace(';', '\n'), "--delay=0")).isOne();
        assertThat(err.toString(UTF_8)).contains("idle.truth.csv" + message).hasLineCount(1);
    }

    @Test
    void refusesANegativeDelay() throws IOException {
        assertThat(score("", "--delay=-1")).isEqualTo(2);
    }

    private int score(String truth, String option) throws IOException {
        Files.writeString(folder.resolve("idle.truth.csv"), truth);
        Path link = Files.writeString(folder.resolve("idle.jsonl"), STANDING);
        Terminal terminal = new Terminal(InputStream.nullInputStream(), out, new PrintStream(err, true, UTF_8));
        return Main.run(terminal, "score", link.toString(), option);
    }
}
