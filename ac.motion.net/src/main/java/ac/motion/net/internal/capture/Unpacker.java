package ac.motion.net.internal.capture;

import ac.motion.net.internal.wire.WireLimits;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Finds the captures in a file, through any gzip and zip around them. It owns every stream that it opens. */
public final class Unpacker {
    private static final int FILE_BUFFER = 1 << 16;

    /** Damage to packed data loses the buffer that was being filled, so this one is small. */
    private static final int UNPACKED_BUFFER = 2048;

    private final Meter meter = new Meter();
    private final Report report;
    private final @Nullable Path path;
    private final InputStream file;
    private final Deque<Level> archives = new ArrayDeque<>();
    private @Nullable InputStream current;
    private boolean started;
    private String lastCapture = "";

    /** An open archive, the prefix of its entries' names, and how many wrappings lie around them. */
    private record Level(ZipEntries archive, String prefix, int depth) {}

    /** Takes over a stream. Its path, if it has one, lets a zip be read in name order. */
    public Unpacker(InputStream stream, @Nullable Path path, Report report) {
        file = new BufferedInputStream(meter.file(Objects.requireNonNull(stream, "stream")), FILE_BUFFER);
        this.path = path;
        this.report = report;
    }

    public static InputStream openFile(Path path) throws Refusal {
        if (Files.isDirectory(path)) {
            throw new Refusal("it is a folder, not a capture");
        }
        try {
            return Files.newInputStream(path);
        } catch (NoSuchFileException missing) {
            throw new Refusal("there is no such file");
        } catch (AccessDeniedException denied) {
            throw new Refusal("there is no permission to read it");
        } catch (IOException failure) {
            throw new Refusal("it cannot be opened: " + failure.getMessage());
        }
    }

    long bytesRead() {
        return meter.bytesRead();
    }

    /** The next capture, or null after the last. Damage loses one entry, or at worst the rest of one archive. */
    @Nullable
    CaptureRecords next() throws Refusal {
        CaptureRecords found = null;
        while (found == null && (!started || !archives.isEmpty())) {
            discard(current);
            current = null;
            try {
                found = started ? nextEntry(archives.element()) : first();
            } catch (Refusal refusal) {
                throw refusal;
            } catch (IOException damage) {
                report.damage(damage);
            }
        }
        return found;
    }

    void close() {
        started = true;
        discard(current);
        while (!archives.isEmpty()) {
            discard(archives.pop().archive);
        }
        discard(file);
    }

    /** Closes something that has only been read, so that a failure to close it loses nothing. */
    static void discard(@Nullable Closeable input) {
        try {
            if (input != null) {
                input.close();
            }
        } catch (IOException failure) {
            LoggerFactory.getLogger(Unpacker.class).debug("an input did not close", failure);
        }
    }

    private @Nullable CaptureRecords first() throws IOException {
        started = true;
        byte[] head = peek(file);
        Format format = Format.of(head);
        if (format == null) {
            throw new Refusal(
                    head.length == 0
                            ? "the file is empty"
                            : "it is not a capture: it starts like none of pcap, pcapng, gzip and zip");
        }
        IndexedZip zip = format == Format.ZIP && path != null ? IndexedZip.open(path, meter) : null;
        if (zip != null) {
            archives.push(new Level(zip, "", 1));
            return null;
        }
        if (format == Format.ZIP && path != null && Files.isRegularFile(path)) {
            report.warn(
                    "directory",
                    "the zip's directory is cut off, damaged or too large, so its entries are read as they are stored");
        }
        return unwrap(file, "", 0);
    }

    private @Nullable CaptureRecords nextEntry(Level level) throws IOException {
        String name = null;
        try {
            name = level.archive.next();
        } finally {
            if (name == null) {
                discard(archives.pop().archive);
            }
        }
        if (name == null) {
            return null;
        }
        report.enter(level.prefix + name);
        return unwrap(new BufferedInputStream(level.archive.open(), UNPACKED_BUFFER), level.prefix + name, level.depth);
    }

    /** Returns null for an archive, whose entries come next, and for anything that is no capture. */
    private @Nullable CaptureRecords unwrap(InputStream in, String name, int depth) throws IOException {
        current = in;
        Format format = Format.of(peek(in));
        if (format == null) {
            return null;
        }
        if (format == Format.PCAP || format == Format.PCAPNG) {
            if (name.compareTo(lastCapture) < 0) {
                report.warn("order", "this capture is read in the order in which it is stored, not in name order");
            }
            lastCapture = name;
            return format == Format.PCAP ? new PcapReader(in) : new PcapngReader(in);
        }
        if (depth == WireLimits.NESTING) {
            throw new Refusal("its archives are nested more than " + WireLimits.NESTING + " deep");
        }
        if (format == Format.GZIP) {
            return unwrap(
                    new BufferedInputStream(meter.unpacking(new GzipStream(in)), UNPACKED_BUFFER), name, depth + 1);
        }
        current = null;
        archives.push(new Level(new StreamedZip(in, meter), name.isEmpty() ? "" : name + "/", depth + 1));
        return null;
    }

    private static byte[] peek(InputStream in) throws IOException {
        in.mark(Format.MAGIC_BYTES);
        byte[] head = in.readNBytes(Format.MAGIC_BYTES);
        in.reset();
        return head;
    }
}
