package ac.motion.dat.internal.container;

import ac.motion.api.asset.AssetException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One DAT file as a thread-safe store of bytes by id. Every fault leaves here as an {@link AssetException}. */
public final class Archive {
    /** The most bytes that a record may have, stored or unpacked. A long human animation has well under a million. */
    public static final int MAX_RECORD_SIZE = 16 << 20;

    /** The JVM answers a read of a mapped page that is no longer there with an {@link InternalError}. */
    private static final String VANISHED = "the file was cut short or became unreadable while it was open";

    private final String path;
    private final DataSet dataSet;
    private final Header header;
    private final Blocks blocks;
    private final RecordDirectory directory;

    /** Reads a file's contents in place. The path is only for messages. */
    public Archive(String path, ByteBuffer contents, DataSet dataSet) {
        this.path = path;
        this.dataSet = dataSet;
        ByteBuffer file = contents.slice().order(ByteOrder.LITTLE_ENDIAN);
        try {
            header = Header.read(file, dataSet);
            blocks = new Blocks(file, header.blockSize());
            directory = new RecordDirectory(blocks, header.root());
            directory.checkRoot();
        } catch (DamageException e) {
            throw new AssetException(path, e.problem());
        }
    }

    /** Maps a file read-only. The mapping outlives the channel, so no handle or lock is kept. */
    public static Archive map(Path file, DataSet dataSet) {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.READ)) {
            long size = channel.size();
            if (size > Integer.MAX_VALUE) {
                throw new AssetException(file.toString(), "not a DAT file: those cannot be larger than 2 GiB");
            }
            return new Archive(file.toString(), channel.map(FileChannel.MapMode.READ_ONLY, 0, size), dataSet);
        } catch (IOException e) {
            throw GameFolder.unreadable(file, e);
        }
    }

    public String path() {
        return path;
    }

    public DataSet dataSet() {
        return dataSet;
    }

    /**
     * Decodes a record, or gives null if there is none. A decoder refuses bytes with a {@link DamageException}, and
     * the asset types refuse values with an {@link IllegalArgumentException}.
     */
    public <T> @Nullable T read(int id, Decoder<T> decoder) {
        try {
            Entry entry = directory.find(id);
            if (entry == null) {
                return null;
            }
            byte[] stored = blocks.read(entry.offset(), checkedSize(entry.size()));
            return decoder.decode(entry, entry.compressed() ? Compression.unpack(stored) : stored);
        } catch (DamageException | IllegalArgumentException e) {
            throw new AssetException(path, id, String.valueOf(e.getMessage()));
        } catch (InternalError e) {
            throw new AssetException(path, id, VANISHED);
        }
    }

    /** Visits every entry of the directory in order of id. */
    public void forEach(Consumer<Entry> visitor) {
        walk(visitor);
    }

    /** The header's values and the directory's size. */
    public Map<String, Object> describe() {
        RecordDirectory.Extent extent = walk(entry -> {});
        Map<String, Object> values = new LinkedHashMap<>();
        values.put("blockSize", header.blockSize());
        values.put("fileSize", header.fileSize());
        values.put("dataSet", header.dataSet());
        values.put("dataSubset", header.subset());
        values.put("freeCount", header.freeCount());
        values.put("root", header.root());
        values.put("enginePackVersion", header.engineVersion());
        values.put("treeDepth", extent.depth());
        values.put("treeNodes", extent.nodes());
        values.put("recordCount", extent.records());
        return values;
    }

    static int checkedSize(long size) {
        if (size > MAX_RECORD_SIZE) {
            throw new DamageException("it claims " + size + " bytes, but a record may have " + MAX_RECORD_SIZE);
        }
        return (int) size;
    }

    private RecordDirectory.Extent walk(Consumer<Entry> visitor) {
        try {
            return directory.walk(visitor);
        } catch (DamageException e) {
            throw new AssetException(path, e.problem());
        } catch (InternalError e) {
            throw new AssetException(path, VANISHED);
        }
    }

    /** Makes something of a record's unpacked bytes. */
    @FunctionalInterface
    public interface Decoder<T> {
        T decode(Entry entry, byte[] bytes);
    }
}
