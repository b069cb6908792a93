package ac.motion.fuzz;

import ac.motion.net.CaptureException;
import ac.motion.net.CaptureReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Takes the input as a capture file: archives, pcap and pcapng, link layers, clocks and the choice of client. */
public final class CaptureFuzzer {
    /** Enough for a few records, and small enough that most mutations fall on the framing. */
    private static final int SEED_BYTES = 1500;

    private CaptureFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        CaptureReader.Builder builder = CaptureReader.builder().onWarning(WireInputs::expectOneLine);
        // Only a zip is read differently from a file than from a stream.
        Path zip =
                input.length > 0 && input[0] == 'P' ? Files.write(Files.createTempFile("fuzzed", ".zip"), input) : null;
        try (CaptureReader capture =
                zip != null ? builder.open(zip) : builder.open(new ByteArrayInputStream(input), "fuzzed")) {
            double latest = 0;
            while (capture.next()) {
                if (!(capture.time() >= latest && capture.time() <= 3600.0 * capture.records())) {
                    throw new AssertionError("time went from " + latest + " to " + capture.time());
                }
                latest = capture.time();
            }
        } catch (CaptureException refused) {
            WireInputs.expectOneLine(String.valueOf(refused.getMessage()));
        } finally {
            if (zip != null) {
                Files.delete(zip);
            }
        }
    }

    public static List<byte[]> seeds(Path fixtures) throws IOException {
        List<byte[]> seeds = new ArrayList<>();
        try (Stream<Path> files = Files.list(fixtures.resolve("wire/containers"))) {
            for (Path file : files.sorted().toList()) {
                byte[] whole = Files.readAllBytes(file);
                byte[] start = Arrays.copyOf(whole, SEED_BYTES);
                seeds.addAll(List.of(whole, start, unpackedZip(start), unpackedZip(unpackedZip(start))));
            }
        }
        return seeds;
    }

    /** A zip whose entries are not compressed, so that mutations reach what is inside. */
    private static byte[] unpackedZip(byte[] content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.setLevel(0);
            for (String name : List.of("b", "a")) {
                zip.putNextEntry(new ZipEntry(name));
                zip.write(content);
            }
        }
        return bytes.toByteArray();
    }
}
