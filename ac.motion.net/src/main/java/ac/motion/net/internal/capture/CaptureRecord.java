package ac.motion.net.internal.capture;

import ac.motion.net.internal.wire.WireLimits;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** One captured frame. It is filled again and again. */
final class CaptureRecord {
    byte[] data = new byte[512];
    int length;
    int linkType;

    /** The timestamp, in nanoseconds from any start. */
    long nanos;

    /** Why the frame could not be read, although the records after it can. */
    @Nullable
    String fault;

    void readFrame(InputStream in, long frameBytes) throws IOException {
        if (frameBytes > WireLimits.RECORD_BYTES) {
            throw new IOException(
                    "the record claims " + frameBytes + " bytes, and the limit is " + WireLimits.RECORD_BYTES);
        }
        length = (int) frameBytes;
        if (length > data.length) {
            data = new byte[Math.max(length, 2 * data.length)];
        }
        if (in.readNBytes(data, 0, length) < length) {
            throw new EOFException();
        }
        fault = null;
    }
}
