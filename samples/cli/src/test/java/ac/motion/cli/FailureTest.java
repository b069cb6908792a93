package ac.motion.cli;

import static ac.motion.cli.Run.DAT;
import static ac.motion.cli.Run.IDLE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FailureTest {
    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"replay", "decode"})
    void aFileThatCannotBeUsed(String command) throws IOException {
        Run.of(command, folder.resolve("gone")).assertFails(1, "gone: cannot read: no such file");
        Run.of(command, folder).assertFails(1, folder + ": cannot read");
        Run.of(command, file("")).assertFails(1, "input: the file is empty");
        Run.of(command, file("\n \n")).assertFails(1, "input: the file holds no events");
        Run.of(command, file("t,id\n1,2\n")).assertFails(1, "input, line 1: this is neither a capture");
        Run.of(command, DAT.resolve("client_portal.dat")).assertFails(1, "this is neither a capture");
        Run.of(command, file("{\"t\":0,\"type\":\"clear\"}\n{\"t\":1,\"typ\":\"end\"}"))
                .assertFails(1, "input, line 2: \"type\" is missing");
        Run.withInput(new byte[] {0x1F, (byte) 0x8B, 8, 0}, command, "-").assertFails(1, "standard input");
    }

    @Test
    void aWrongGameFolder() {
        Run.of("replay", IDLE, "--dat", folder).assertFails(1, "client_portal.dat");
        Run.of("replay", IDLE, "--dat", folder.resolve("gone")).assertFails(1, "gone");
        Run.of("dat", IDLE).assertFails(1, "idle.jsonl");
        Run.of("dat", DAT, "0x09FFFFFF").assertFails(1, "there is no record 0x09FFFFFF");
    }

    @Test
    void anOutputThatCannotBeWritten() {
        Run.of("replay", IDLE, "--trace", folder.resolve("gone/trace.csv")).assertFails(1, "trace.csv: cannot write");
        Run.into(failing("No space left on device"), new byte[0], "decode", IDLE)
                .assertFails(1, "standard output: cannot write: No space left");
    }

    @Test
    void theInputIsNeverOverwritten() throws IOException {
        Path log = file(Files.readString(IDLE));

        Run.of("replay", log, "--trace", Files.createLink(folder.resolve("alias"), log))
                .assertFails(1, "would overwrite");
        assertThat(log).hasSameTextualContentAs(IDLE);
    }

    @Test
    void anOldTraceSurvivesAWrongCommand() throws IOException {
        Path trace = file("old");

        Run.of("replay", folder.resolve("gone"), "--trace", trace).assertFails(1, "gone");
        Run.of("replay", IDLE, "--dat", folder, "--trace", trace).assertFails(1, "client_portal.dat");
        assertThat(trace).hasContent("old");
    }

    @Test
    void aClosedPipeIsNoFailure() {
        Run quiet = new Run(0, "", "");

        assertThat(Run.into(failing("Broken pipe"), new byte[0], "replay", IDLE, "--trace", "-"))
                .isEqualTo(quiet);
        assertThat(Run.into(failing("Broken pipe"), new byte[0], "decode", Run.PLAZA))
                .isEqualTo(quiet);
        assertThat(Run.into(failing("Broken pipe"), new byte[0], "dat", DAT)).isEqualTo(quiet);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            replya x | did you mean replay?
            replay | Missing required parameter: 'FILE'
            replay x --rate 0 | '0' is not a number from 0.001 to 10000
            replay x --rate NaN | 'NaN' is not a number
            replay x --rate 12,5 | '12,5' is not a number
            replay x --profile fast | 'fast' is not one of smooth, retail, dead-reckon, snap
            replay x --without tabel | 'tabel' is neither
            replay x --html - | a page cannot go to standard output
            decode x --client example | not an IPv4 address
            decode x --server-port 70000 | not a port
            dat x zz | not a record's id
            bench --dat x --entities 0 | --entities must be from 1
            """)
    void badUsage(String args, String cause) {
        Run.of((Object[]) args.split(" ", -1)).assertFails(2, cause);
    }

    private Path file(String content) throws IOException {
        return Files.writeString(folder.resolve("input"), content);
    }

    private static OutputStream failing(String message) {
        return new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException(message);
            }
        };
    }
}
