package ac.motion.dat;

import ac.motion.api.asset.AssetException;
import ac.motion.api.asset.GeometrySource;
import ac.motion.api.asset.InteriorCell;
import ac.motion.api.asset.Landblock;
import ac.motion.api.asset.MotionTable;
import ac.motion.api.asset.Scene;
import ac.motion.api.asset.Setup;
import ac.motion.api.asset.TableSource;
import ac.motion.api.spi.GeometryProvider;
import ac.motion.api.spi.MotionTableProvider;
import ac.motion.api.spi.WorldContext;
import ac.motion.dat.internal.asset.AssetLoader;
import ac.motion.dat.internal.container.Archive;
import ac.motion.dat.internal.container.DataSet;
import ac.motion.dat.internal.container.GameFolder;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The game's {@code client_portal.dat} and {@code client_cell_1.dat}, as motion tables and geometry.
 *
 * <p>A handle is thread-safe, and is its own provider: open it once, and hand it to the builder of every world. The
 * files are mapped read-only and decoded on demand. No lock or file descriptor is held, so there is nothing to close:
 * the mapping goes when the handle and its assets are no longer referred to.
 *
 * <p>A damaged record throws {@link AssetException} and leaves the others readable. A missing or damaged animation,
 * mesh or scene that another record refers to is left out of that record, with one logged warning.
 */
public final class GameFiles implements TableSource, GeometrySource, MotionTableProvider, GeometryProvider {
    /** The id of this module's providers. */
    public static final String PROVIDER_ID = "dat";

    private static final long DEFAULT_CACHE_BYTES = 64L << 20;

    private final List<DatFile> files;
    private final AssetLoader assets;

    private GameFiles(Archive portal, Archive cell, long cacheBytes, List<DatFile> files) {
        this.files = files;
        this.assets = new AssetLoader(portal, cell, cacheBytes);
    }

    /**
     * Opens the files in a folder, with a cache of 64 MiB. Their names may be in any letter case.
     *
     * @throws AssetException if either is missing, unreadable, cut short, too old or not a DAT file
     */
    public static GameFiles open(Path folder) {
        return open(folder, DEFAULT_CACHE_BYTES);
    }

    /** As {@link #open(Path)}, keeping about this many bytes of the most recently used assets. */
    public static GameFiles open(Path folder, long cacheBytes) {
        if (cacheBytes < 0) {
            throw new IllegalArgumentException("cacheBytes is " + cacheBytes + ", but must not be negative");
        }
        Path portalPath = GameFolder.find(folder, DataSet.PORTAL);
        Archive portal = Archive.map(portalPath, DataSet.PORTAL);
        Path cellPath = GameFolder.find(folder, DataSet.CELL);
        Archive cell = Archive.map(cellPath, DataSet.CELL);
        return new GameFiles(
                portal, cell, cacheBytes, List.of(new DatFile(portalPath, portal), new DatFile(cellPath, cell)));
    }

    /** The portal file, then the cell file, for tools that show their contents. One id can be in both. */
    public List<DatFile> files() {
        return files;
    }

    @Override
    public String id() {
        return PROVIDER_ID;
    }

    /** Gives this handle itself, whichever folder the world names. */
    @Override
    public GameFiles open(WorldContext world) {
        return this;
    }

    @Override
    public @Nullable MotionTable table(int id) {
        return assets.table(id);
    }

    @Override
    public @Nullable Setup setup(int id) {
        return assets.setup(id);
    }

    @Override
    public @Nullable Landblock landblock(int cell) {
        return assets.landblock(cell);
    }

    @Override
    public @Nullable InteriorCell interior(int cell) {
        return assets.interior(cell);
    }

    @Override
    public List<Scene> scenes(int terrainWord) {
        return assets.scenes(terrainWord);
    }
}
