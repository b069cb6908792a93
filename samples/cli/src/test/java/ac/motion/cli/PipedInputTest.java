package ac.motion.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.cli.io.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

/** Input that comes bit by bit, or stops too soon. */
class PipedInputTest {
    private static final byte[] ONE_SECOND = """
            {"t":0,"type":"spawn","id":1,"cell":"0xA9B40001","pos":[10,10,20]}
            {"t":1,"type":"remove","id":2}
            """.getBytes(UTF_8);

    @Test
    void rowsComeAsTicksRun() {
        // The tick at 1 s waits, since an end or another event could still come before it.
        assertThat(shownWhileWaiting(ONE_SECOND, "replay", "-", "--trace", "-"))
                .hasLineCount(1 + 24)
                .contains("\n0.96000,0x00000001,");
    }

    @Test
    void decodedLinesComeAsTheyAreRead() {
        assertThat(shownWhileWaiting(ONE_SECOND, "decode", "-")).hasLineCount(3);
    }

    @Test
    void aLiveCaptureIsNotHeldBackEither() throws IOException {
        byte[] start = Arrays.copyOf(Files.readAllBytes(Run.PLAZA), 8000);

        assertThat(shownWhileWaiting(start, "decode", "-")).contains("\"type\":\"spawn\"");
    }

    @Test
    void aGzippedLogSaysWhereverItIsCut() throws IOException {
        byte[] packed = gzip(IntStream.range(0, 3000)
                .mapToObj(i -> "{\"t\":" + i / 1000 + ",\"type\":\"remove\",\"id\":" + (i * 7919 + 1) + "}\n")
                .collect(Collectors.joining())
                .getBytes(UTF_8));

        for (int length : new int[] {300, 1000, packed.length / 2, packed.length - 9, packed.length - 1}) {
            Run cut = Run.withInput(Arrays.copyOf(packed, length), "decode", "-");

            long next = cut.out().lines().count();
            cut.assertFails(1, "standard input, line " + next + ": the file is cut short");
            assertThat(next).isGreaterThan(1);
        }
    }

    @Test
    void aDamagedGzippedLogSaysSo() throws IOException {
        byte[] packed = gzip(ONE_SECOND);
        packed[packed.length - 6] ^= 1;

        Run.withInput(packed, "replay", "-").assertFails(1, "line 3: the packed data is damaged");
    }

    @Test
    void joinedGzippedLogsAreReadToTheEnd() throws IOException {
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        joined.writeBytes(gzip(ONE_SECOND));
        joined.writeBytes(gzip("{\"t\":2,\"type\":\"end\"}".getBytes(UTF_8)));

        assertThat(Run.withInput(joined.toByteArray(), "decode", "-").result()).hasLineCount(4);
    }

    /** What has been printed when the command first asks for more input than this. */
    private static String shownWhileWaiting(byte[] input, String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream shown = new ByteArrayOutputStream();
        InputStream pause = new InputStream() {
            @Override
            public int read() throws IOException {
                out.writeTo(shown);
                return -1;
            }
        };
        InputStream in = new SequenceInputStream(new ByteArrayInputStream(input), pause);
        assertThat(Main.run(new Terminal(in, out, new PrintStream(OutputStream.nullOutputStream())), args))
                .isZero();
        return shown.toString(UTF_8);
    }

    private static byte[] gzip(byte[] content) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (GZIPOutputStream gzip = new GZIPOutputStream(out)) {
            gzip.write(content);
        }
        return out.toByteArray();
    }
}
