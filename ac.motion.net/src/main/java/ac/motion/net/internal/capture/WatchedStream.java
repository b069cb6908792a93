package ac.motion.net.internal.capture;

import java.io.IOException;
import java.io.InputStream;

/** A stream that sees every byte that is read or skipped. */
abstract class WatchedStream extends InputStream {
    private final InputStream in;
    private final byte[] single = new byte[1];

    WatchedStream(InputStream in) {
        this.in = in;
    }

    /** Hears of each read, with a count of -1 at the end. */
    abstract void saw(byte[] bytes, int offset, int count) throws IOException;

    @Override
    public final int read() throws IOException {
        return read(single, 0, 1) < 0 ? -1 : single[0] & 0xFF;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        int count = in.read(bytes, offset, length);
        saw(bytes, offset, count);
        return count;
    }

    /** Always claims a byte, because gzip looks for a further member only then, and a pipe cannot say. */
    @Override
    public final int available() {
        return 1;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
