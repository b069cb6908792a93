package ac.motion.net.internal.capture;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** The entries of a zip, one after the other. */
interface ZipEntries extends Closeable {
    /** Moves to the next entry and returns its name, or null after the last. */
    @Nullable
    String next() throws IOException;

    /** The unpacked bytes of that entry. The caller closes them. */
    InputStream open() throws IOException;
}
