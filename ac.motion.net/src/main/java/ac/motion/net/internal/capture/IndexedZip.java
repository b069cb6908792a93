package ac.motion.net.internal.capture;

import ac.motion.net.internal.wire.LittleEndian;
import ac.motion.net.internal.wire.WireLimits;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** A zip file that is read through its directory, in name order. */
final class IndexedZip implements ZipEntries {
    private static final int END_SIGNATURE = 0x06054B50;
    private static final int END_BYTES = 22;

    private final ZipFile zip;
    private final long fileBytes;
    private final Meter meter;
    private final List<? extends ZipEntry> entries;
    private int index = -1;
    private long passedBytes;

    private IndexedZip(ZipFile zip, long fileBytes, Meter meter, List<? extends ZipEntry> entries) {
        this.zip = zip;
        this.fileBytes = fileBytes;
        this.meter = meter;
        this.entries = entries;
    }

    /** Opens a zip, or returns null if it has no directory that can be used, as when it is cut. */
    static @Nullable IndexedZip open(Path file, Meter meter) {
        ZipFile zip = null;
        try {
            if (!Files.isRegularFile(file) || !hasSmallDirectory(file)) {
                return null;
            }
            // This character set takes any name. One that is marked as UTF-8 is still read as that.
            zip = new ZipFile(file.toFile(), StandardCharsets.ISO_8859_1);
            return new IndexedZip(
                    zip,
                    Files.size(file),
                    meter,
                    zip.stream().sorted(Comparator.comparing(ZipEntry::getName)).toList());
        } catch (IOException | IllegalArgumentException | UnsupportedOperationException unusable) {
            Unpacker.discard(zip);
            return null;
        }
    }

    @Override
    public @Nullable String next() {
        if (index >= 0) {
            passedBytes += packedBytes(entries.get(index));
        }
        index++;
        meter.reach(index < entries.size() ? Math.min(passedBytes, fileBytes) : fileBytes);
        return index < entries.size() ? entries.get(index).getName() : null;
    }

    @Override
    public InputStream open() throws IOException {
        ZipEntry entry = entries.get(index);
        return meter.unpacking(new WatchedStream(zip.getInputStream(entry)) {
            private final CRC32 checksum = new CRC32();
            private long unpacked;

            @Override
            void saw(byte[] bytes, int offset, int count) throws ZipException {
                if (count >= 0) {
                    checksum.update(bytes, offset, count);
                    unpacked += count;
                    double share = Math.min(1, (double) unpacked / Math.max(1, entry.getSize()));
                    meter.reach(Math.min(passedBytes + (long) (share * packedBytes(entry)), fileBytes));
                } else if (checksum.getValue() != entry.getCrc()) {
                    throw new ZipException("the entry's checksum is wrong, so what came before may be damaged too");
                }
            }
        });
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }

    private long packedBytes(ZipEntry entry) {
        return Math.max(0, Math.min(entry.getCompressedSize(), fileBytes));
    }

    /** {@link ZipFile} allocates for whatever the end record claims, so that is checked first. */
    private static boolean hasSmallDirectory(Path file) throws IOException {
        try (SeekableByteChannel channel = Files.newByteChannel(file)) {
            int tailBytes = (int) Math.min(channel.size(), END_BYTES + 0xFFFF);
            byte[] tail = Channels.newInputStream(channel.position(channel.size() - tailBytes))
                    .readNBytes(tailBytes);
            for (int at = tail.length - END_BYTES; at >= 0; at--) {
                if (LittleEndian.i32(tail, at) == END_SIGNATURE) {
                    return at + END_BYTES + LittleEndian.u16(tail, at + 20) == tail.length
                            && LittleEndian.u16(tail, at + 10) != 0xFFFF
                            && Integer.toUnsignedLong(LittleEndian.i32(tail, at + 12))
                                    <= WireLimits.ZIP_DIRECTORY_BYTES;
                }
            }
            return false;
        }
    }
}
