package ac.motion.net.internal.capture;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;

/** The records of one pcap or pcapng capture. */
interface CaptureRecords {
    /** Fills a record, or returns false at a clean end. Throws if the capture is cut, or the rest cannot be framed. */
    boolean read(CaptureRecord record) throws IOException;

    /** Reads so many bytes to the start of a buffer. Returns false if the stream ends before the first of them. */
    static boolean fillOrEnd(InputStream in, ByteBuffer buffer, int bytes) throws IOException {
        int count = in.readNBytes(buffer.array(), buffer.arrayOffset(), bytes);
        if (count > 0 && count < bytes) {
            throw new EOFException();
        }
        return count > 0;
    }

    /** Reads so many bytes to the start of a buffer. */
    static void fill(InputStream in, ByteBuffer buffer, int bytes) throws IOException {
        if (!fillOrEnd(in, buffer, bytes)) {
            throw new EOFException();
        }
    }
}
