package ac.motion.cli.io;

import ac.motion.net.CaptureReader;
import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.zip.GZIPInputStream;

/** Unpacks an event log in gzip. The capture reader unpacks captures by itself. */
final class GzippedLog extends GZIPInputStream {
    GzippedLog(InputStream packed) throws IOException {
        super(new FilterInputStream(packed) {
            /** Claims that more may come, or the JDK would stop after the first of several joined files. */
            @Override
            public int available() {
                return 1;
            }
        });
    }

    static boolean isGzip(byte[] head) {
        return head.length >= 2 && head[0] == (byte) GZIP_MAGIC && head[1] == (byte) (GZIP_MAGIC >> 8);
    }

    /** The first unpacked bytes, unless they are a capture's or cannot be had. */
    static Optional<byte[]> firstBytes(byte[] head) {
        try (InputStream unpacked = new GZIPInputStream(new ByteArrayInputStream(head))) {
            return Optional.of(unpacked.readNBytes(CaptureReader.SNIFF_BYTES))
                    .filter(first -> !CaptureReader.isCapture(first));
        } catch (IOException e) {
            // It is damaged from its start, which the capture reader reports.
            return Optional.empty();
        }
    }

    /** Claims nothing, so that a reader hands on the lines that it has before it meets a cut. */
    @Override
    public int available() {
        return 0;
    }
}
