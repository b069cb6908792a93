package ac.motion.cli;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.cli.io.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;

/** One run of the command, in this JVM. */
public record Run(int status, String out, String err) {
    public static final Path FIXTURES = Path.of(System.getProperty("fixtures"));
    public static final Path DAT = FIXTURES.resolve("dat");
    public static final Path PLAZA = FIXTURES.resolve("wire/plaza.pcap");
    public static final Path IDLE = FIXTURES.resolve("scenarios/idle.jsonl");

    public static Run of(Object... args) {
        return withInput(new byte[0], args);
    }

    public static Run withInput(byte[] input, Object... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Run run = into(out, input, args);
        return new Run(run.status, out.toString(StandardCharsets.UTF_8), run.err);
    }

    static Run into(OutputStream out, byte[] input, Object... args) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal =
                new Terminal(new ByteArrayInputStream(input), out, new PrintStream(err, true, StandardCharsets.UTF_8));
        int status = Main.run(terminal, Arrays.stream(args).map(String::valueOf).toArray(String[]::new));
        return new Run(status, "", err.toString(StandardCharsets.UTF_8));
    }

    /** Standard output, after checking that the command succeeded. */
    public String result() {
        assertThat(status).as(err).isZero();
        return out;
    }

    public void assertFails(int expectedStatus, String cause) {
        assertThat(err)
                .startsWith("acmotion: ")
                .contains(cause)
                .doesNotContain("Exception")
                .hasLineCount(1);
        assertThat(status).isEqualTo(expectedStatus);
    }
}
