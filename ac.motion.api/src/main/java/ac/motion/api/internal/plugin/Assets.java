package ac.motion.api.internal.plugin;

import ac.motion.api.asset.GeometrySource;
import ac.motion.api.asset.InteriorCell;
import ac.motion.api.asset.Landblock;
import ac.motion.api.asset.MotionTable;
import ac.motion.api.asset.Scene;
import ac.motion.api.asset.Setup;
import ac.motion.api.asset.TableSource;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Asks each source in turn. A source that fails is reported once, and counts as not having the record. */
public final class Assets implements GeometrySource, TableSource {
    private final List<Opened<GeometrySource>> geometry;
    private final List<Opened<TableSource>> tables;

    Assets(List<Opened<GeometrySource>> geometry, List<Opened<TableSource>> tables) {
        this.geometry = geometry;
        this.tables = tables;
    }

    @Override
    public @Nullable Setup setup(int id) {
        return first(geometry, id, GeometrySource::setup);
    }

    @Override
    public @Nullable Landblock landblock(int cell) {
        return first(geometry, cell, GeometrySource::landblock);
    }

    @Override
    public @Nullable InteriorCell interior(int cell) {
        return first(geometry, cell, GeometrySource::interior);
    }

    @Override
    public List<Scene> scenes(int terrainWord) {
        List<Scene> scenes = first(geometry, terrainWord, (source, word) -> {
            List<Scene> found = source.scenes(word);
            return found.isEmpty() ? null : found;
        });
        return scenes == null ? List.of() : scenes;
    }

    @Override
    public @Nullable MotionTable table(int id) {
        return first(tables, id, TableSource::table);
    }

    @Override
    public @Nullable MotionTable standIn() {
        return first(tables, 0, (source, unused) -> source.standIn());
    }

    private static <S, T> @Nullable T first(List<Opened<S>> sources, int id, Guard.Lookup<S, T> lookup) {
        for (int i = 0; i < sources.size(); i++) {
            T found = sources.get(i).guard().find(sources.get(i).instance(), id, lookup);
            if (found != null) {
                return found;
            }
        }
        return null;
    }
}
