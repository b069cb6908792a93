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
import ac.motion.dat.internal.asset.FaultLog;
import ac.motion.dat.internal.container.Archive;
import ac.motion.dat.internal.container.DataSet;
import ac.motion.dat.internal.container.GameFolder;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The game's {@code client_portal.dat} and {@code client_cell_1.dat}, as motion tables and geometry.
 *
 * <p>A handle is thread-safe, and is its own provider: open it once, and hand it to the builder of every world. The
 * files are mapped read-only and decoded on demand. No lock or file descriptor is held, so there is nothing to close:
 * the mapping goes when the handle and its assets are no longer referred to.
 *
 * <p>A damaged record throws {@link AssetException} and leaves the others readable. A bad piece of a record, or a
 * missing or damaged record that it refers to, is left out of the asset, with one logged warning.
 */
public final class GameFiles implements TableSource, GeometrySource, MotionTableProvider, GeometryProvider {
    /** The id of this module's providers. */
    public static final String PROVIDER_ID = "dat";

    private static final long DEFAULT_CACHE_BYTES = 64L << 20;

    private final List<DatFile> files;
    private final AssetLoader assets;

    private GameFiles(Path folder, Builder settings) {
        Path portalPath = GameFolder.find(folder, DataSet.PORTAL);
        Archive portal = Archive.map(portalPath, DataSet.PORTAL);
        Path cellPath = GameFolder.find(folder, DataSet.CELL);
        Archive cell = Archive.map(cellPath, DataSet.CELL);
        Consumer<AssetException> faults = settings.faults == null ? new FaultLog() : settings.faults;
        assets = new AssetLoader(portal, cell, settings.cacheBytes, settings.commands2013, faults);
        files = List.of(new DatFile(portalPath, portal, assets), new DatFile(cellPath, cell, assets));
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
        return builder().cacheBytes(cacheBytes).open(folder);
    }

    /**
     * Starts from the defaults, for files that need a setting.
     *
     * @since 0.2.0
     */
    public static Builder builder() {
        return new Builder();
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

    /**
     * Collects the settings of a handle.
     *
     * @since 0.2.0
     */
    public static final class Builder {
        private long cacheBytes = DEFAULT_CACHE_BYTES;
        private boolean commands2013;
        private @Nullable Consumer<AssetException> faults;

        private Builder() {}

        /** Keeps about this many bytes of the most recently used assets. The default is 64 MiB. */
        public Builder cacheBytes(long bytes) {
            if (bytes < 0) {
                throw new IllegalArgumentException("cacheBytes is " + bytes + ", but must not be negative");
            }
            cacheBytes = bytes;
            return this;
        }

        /**
         * Says that the files are from 2005 to 2013, when the commands from index 0x10F on were numbered three lower.
         * Their motion tables are then renumbered as they are read, so that a world knows only today's commands.
         */
        public Builder commands2013(boolean old) {
            commands2013 = old;
            return this;
        }

        /**
         * Hands over each fault that loses only a piece of an asset, in place of a logged warning. It is called on the
         * thread that loads the asset, and again if the asset has to be loaded again.
         */
        public Builder onFault(Consumer<AssetException> listener) {
            faults = Objects.requireNonNull(listener, "listener");
            return this;
        }

        /** Opens the files in a folder, as {@link GameFiles#open(Path)} does. */
        public GameFiles open(Path folder) {
            return new GameFiles(folder, this);
        }
    }
}
