package ac.motion.dat.internal.container;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.InflaterInputStream;

/** Unpacks records that third-party tools have stored as a size and a zlib stream. */
final class Compression {
    private Compression() {}

    static byte[] unpack(byte[] stored) {
        if (stored.length < Integer.BYTES) {
            throw new DamageException("it is marked as compressed, but is too short for that");
        }
        int size = Archive.checkedSize(Integer.toUnsignedLong(
                ByteBuffer.wrap(stored).order(ByteOrder.LITTLE_ENDIAN).getInt()));
        try (InputStream in = new InflaterInputStream(
                new ByteArrayInputStream(stored, Integer.BYTES, stored.length - Integer.BYTES))) {
            // Memory grows with what the stream really holds, not with what it claims.
            byte[] bytes = in.readNBytes(size);
            if (bytes.length < size || in.read() >= 0) {
                throw new DamageException("it does not unpack to the " + size + " bytes that it claims");
            }
            return bytes;
        } catch (IOException e) {
            throw new DamageException("it cannot be unpacked: " + e.getMessage());
        }
    }
}
