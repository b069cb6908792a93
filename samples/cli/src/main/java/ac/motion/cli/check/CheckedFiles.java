package ac.motion.cli.check;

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
import ac.motion.dat.DatFile;
import ac.motion.dat.GameFiles;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The files under check. A damaged record is noted as a problem and then counts as absent, so no world warns of it. */
final class CheckedFiles implements TableSource, GeometrySource, MotionTableProvider, GeometryProvider {
    private final GameFiles files;
    private final Problems problems;

    CheckedFiles(GameFiles files, Problems problems) {
        this.files = files;
        this.problems = problems;
    }

    DatFile portal() {
        return files.files().get(0);
    }

    DatFile cells() {
        return files.files().get(1);
    }

    @Override
    public String id() {
        return GameFiles.PROVIDER_ID;
    }

    @Override
    public CheckedFiles open(WorldContext world) {
        return this;
    }

    @Override
    public @Nullable MotionTable table(int id) {
        return orNull(() -> files.table(id));
    }

    @Override
    public @Nullable Setup setup(int id) {
        return orNull(() -> files.setup(id));
    }

    @Override
    public @Nullable Landblock landblock(int cell) {
        return orNull(() -> files.landblock(cell));
    }

    @Override
    public @Nullable InteriorCell interior(int cell) {
        return orNull(() -> files.interior(cell));
    }

    @Override
    public List<Scene> scenes(int terrainWord) {
        return Objects.requireNonNullElse(orNull(() -> files.scenes(terrainWord)), List.of());
    }

    private <T> @Nullable T orNull(Supplier<@Nullable T> lookup) {
        try {
            return lookup.get();
        } catch (AssetException damage) {
            problems.add(damage);
            return null;
        }
    }
}
