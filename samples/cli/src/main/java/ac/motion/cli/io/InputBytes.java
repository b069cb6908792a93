package ac.motion.cli.io;

import java.io.Flushable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/**
 * The bytes of an input, counted as they are read. It never claims that more are ready, so no buffer above it waits
 * to be filled.
 */
final class InputBytes extends InputStream {
    private final InputStream in;
    private final Flushable beforeWaiting;
    private final byte[] single = new byte[1];
    private long count;

    /** The results are flushed before each read that may have to wait. */
    InputBytes(InputStream in, Flushable beforeWaiting) {
        this.in = in;
        this.beforeWaiting = beforeWaiting;
    }

    long count() {
        return count;
    }

    @Override
    public int read() throws IOException {
        return read(single, 0, 1) < 0 ? -1 : single[0] & 0xFF;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        try {
            beforeWaiting.flush();
        } catch (IOException e) {
            // Unchecked, or the readers would take it for damage to their input.
            throw new UncheckedIOException(e);
        }
        int read = in.read(bytes, offset, length);
        count += Math.max(0, read);
        return read;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
