package ac.motion.net.internal.capture;

import ac.motion.net.internal.wire.WireLimits;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/** Unpacks gzip. Its parent calls itself for each empty member, so a long run of them would overflow the stack. */
final class GzipStream extends GZIPInputStream {
    private int depth;

    GzipStream(InputStream in) throws IOException {
        super(in, 8192);
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        if (depth > WireLimits.EMPTY_GZIP_MEMBERS) {
            throw new ZipException(
                    "it has more than " + WireLimits.EMPTY_GZIP_MEMBERS + " empty gzip members in a row");
        }
        depth++;
        try {
            return super.read(bytes, offset, length);
        } finally {
            depth--;
        }
    }
}
