package ac.motion.dat;

import ac.motion.api.asset.AssetException;
import ac.motion.dat.internal.asset.AssetLoader;
import ac.motion.dat.internal.container.Archive;
import ac.motion.dat.internal.record.RecordType;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * One of the game's files, for tools that show what it holds. Thread-safe.
 *
 * <p>Descriptions are trees of maps with string keys in a fixed order, lists, strings, booleans, and finite {@link
 * Integer}, {@link Long} and {@link Float} numbers, so they can be written as JSON as they are. Ids are strings such as
 * {@code 0x09000001}. Later releases may add keys. Damage throws {@link AssetException}.
 */
public final class DatFile {
    private final Path path;
    private final Archive archive;
    private final AssetLoader assets;

    DatFile(Path path, Archive archive, AssetLoader assets) {
        this.assets = assets;
        this.path = path;
        this.archive = archive;
    }

    /** The file's name without its folder, in the letter case that it has there. */
    public String name() {
        return String.valueOf(path.getFileName());
    }

    /** The header's values, and how many records there are. This reads the whole directory. */
    public Map<String, Object> describe() {
        return archive.describe();
    }

    /**
     * Gives each record's {@code id}, stored {@code length}, {@code iteration} and {@code type}, in order of id. If the
     * directory is damaged, it gives all that can still be found, and then throws.
     */
    public void forEachRecord(Consumer<? super Map<String, Object>> visitor) {
        archive.forEach(entry ->
                visitor.accept(RecordType.of(archive.dataSet(), entry.id()).summarise(entry)));
    }

    /** A record's decoded values, if the file has it. For a type that motion does not use there is only a summary. */
    public Optional<Map<String, Object>> describe(int id) {
        return Optional.ofNullable(archive.read(id, RecordType.of(archive.dataSet(), id)::describe));
    }

    /**
     * Loads a record as a world would, but whole, in order to find its faults. Damage that loses the record is thrown,
     * and a bad piece goes to {@link GameFiles.Builder#onFault}. A record that is absent or of no use to motion is
     * passed over.
     *
     * @since 0.2.0
     */
    public void load(int id) {
        assets.loadWhole(archive.dataSet(), id);
    }

    @Override
    public String toString() {
        return path.toString();
    }
}
