package ac.motion.net.internal.capture;

import ac.motion.net.internal.wire.WireLimits;
import java.io.InputStream;

/** Counts the bytes that are read from a file and unpacked from it, and refuses a file that unpacks to too much. */
final class Meter {
    private long read;
    private long unpacked;

    long bytesRead() {
        return read;
    }

    /** Notes how far reading has got in a file that is not read through {@link #file}. */
    void reach(long position) {
        read = Math.max(read, position);
    }

    InputStream file(InputStream in) {
        return new WatchedStream(in) {
            @Override
            void saw(byte[] bytes, int offset, int count) {
                read += Math.max(0, count);
            }
        };
    }

    InputStream unpacking(InputStream in) {
        return new WatchedStream(in) {
            @Override
            void saw(byte[] bytes, int offset, int count) throws Refusal {
                unpacked += Math.max(0, count);
                if (unpacked > WireLimits.UNPACK_ALLOWANCE + WireLimits.UNPACK_RATIO * read) {
                    throw new Refusal("it unpacks to more than " + WireLimits.UNPACK_RATIO
                            + " times its size, which no capture does");
                }
            }
        };
    }
}
