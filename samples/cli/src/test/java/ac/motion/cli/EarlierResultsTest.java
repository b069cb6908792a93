package ac.motion.cli;

import static ac.motion.cli.Run.IDLE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A command that fails leaves the results of an earlier run as they were. */
class EarlierResultsTest {
    private static final byte[] CUT_LOG = """
            {"t":0,"type":"spawn","id":1,"cell":"0xA9B40001","pos":[10,10,20]}
            {"t":1,"type":"clear"}
            {"t":2,"ty""".getBytes(StandardCharsets.UTF_8);

    @TempDir
    private Path folder;

    @Test
    void aBadLineTouchesNeitherPageNorTrace() throws IOException {
        Path page = Files.writeString(folder.resolve("page.html"), "old page");
        Path trace = Files.writeString(folder.resolve("trace.csv"), "old trace");

        Run.withInput(CUT_LOG, "replay", "-", "--html", page, "--trace", trace).assertFails(1, "line 3");

        assertThat(page).hasContent("old page");
        assertThat(trace).hasContent("old trace");
        assertThat(folder.toFile().list()).containsOnly("page.html", "trace.csv");
    }

    @Test
    void aPageThatCannotBeWrittenSparesTheTrace() throws IOException {
        Path trace = Files.writeString(folder.resolve("trace.csv"), "old trace");

        Run.of("replay", IDLE, "--trace", trace, "--html", folder.resolve("gone/page.html"))
                .assertFails(1, "page.html: cannot write");

        assertThat(trace).hasContent("old trace");
    }

    @Test
    void aNewTraceKeepsItsRowsAndNoEmptyPageIsLeft() throws IOException {
        Path trace = folder.resolve("trace.csv");

        Run.withInput(CUT_LOG, "replay", "-", "--html", folder.resolve("page.html"), "--trace", trace)
                .assertFails(1, "line 3");

        assertThat(Files.readAllLines(trace)).hasSizeGreaterThan(20);
        assertThat(folder.toFile().list()).containsOnly("trace.csv");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void successReplacesAFileThroughItsLinkAndKeepsItsPermissions() throws IOException {
        Path trace = Files.writeString(folder.resolve("trace.csv"), "old trace");
        Files.setPosixFilePermissions(trace, PosixFilePermissions.fromString("rw-r-----"));
        Path link = Files.createSymbolicLink(folder.resolve("latest.csv"), trace);

        Run.of("replay", IDLE, "--trace", link).result();

        assertThat(trace).hasContent(Run.of("replay", IDLE, "--trace", "-").result());
        assertThat(Files.getPosixFilePermissions(trace)).isEqualTo(PosixFilePermissions.fromString("rw-r-----"));
        assertThat(folder.toFile().list()).containsOnly("trace.csv", "latest.csv");
    }
}
