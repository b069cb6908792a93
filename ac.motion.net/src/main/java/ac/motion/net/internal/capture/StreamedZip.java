package ac.motion.net.internal.capture;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;

/** A zip that is read from front to back: one in a pipe or in another archive, or one that has lost its directory. */
final class StreamedZip implements ZipEntries {
    private final ZipInputStream zip;
    private final Meter meter;

    StreamedZip(InputStream in, Meter meter) {
        zip = new ZipInputStream(in, StandardCharsets.ISO_8859_1);
        this.meter = meter;
    }

    @Override
    public @Nullable String next() throws IOException {
        // What is left of an entry has to be unpacked to get past it, and that counts towards the limit too.
        open().transferTo(OutputStream.nullOutputStream());
        try {
            ZipEntry entry = zip.getNextEntry();
            return entry == null ? null : entry.getName();
        } catch (IllegalArgumentException malformed) {
            throw new IOException("the header of a zip entry is malformed", malformed);
        }
    }

    @Override
    public InputStream open() {
        return meter.unpacking(new FilterInputStream(zip) {
            @Override
            public void close() {
                // The archive goes on after this entry.
            }
        });
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
