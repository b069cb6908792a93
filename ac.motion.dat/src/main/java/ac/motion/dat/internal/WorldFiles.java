package ac.motion.dat.internal;

import ac.motion.api.asset.GeometrySource;
import ac.motion.api.asset.InteriorCell;
import ac.motion.api.asset.Landblock;
import ac.motion.api.asset.MotionTable;
import ac.motion.api.asset.Scene;
import ac.motion.api.asset.Setup;
import ac.motion.api.asset.TableSource;
import ac.motion.dat.GameFiles;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One world's use of the game's files, if it has any. Closing lets go of them, so that they can be unmapped. */
public final class WorldFiles implements TableSource, GeometrySource, AutoCloseable {
    private volatile @Nullable GameFiles files;

    WorldFiles(@Nullable GameFiles files) {
        this.files = files;
    }

    @Override
    public @Nullable MotionTable table(int id) {
        GameFiles open = files;
        return open == null ? null : open.table(id);
    }

    @Override
    public @Nullable Setup setup(int id) {
        GameFiles open = files;
        return open == null ? null : open.setup(id);
    }

    @Override
    public @Nullable Landblock landblock(int cell) {
        GameFiles open = files;
        return open == null ? null : open.landblock(cell);
    }

    @Override
    public @Nullable InteriorCell interior(int cell) {
        GameFiles open = files;
        return open == null ? null : open.interior(cell);
    }

    @Override
    public List<Scene> scenes(int terrainWord) {
        GameFiles open = files;
        return open == null ? List.of() : open.scenes(terrainWord);
    }

    @Override
    public void close() {
        files = null;
    }
}
