package ac.motion.api.internal.plugin;

import ac.motion.api.asset.AssetException;
import ac.motion.api.asset.GeometrySource;
import ac.motion.api.asset.InteriorCell;
import ac.motion.api.asset.Landblock;
import ac.motion.api.asset.MotionTable;
import ac.motion.api.asset.Scene;
import ac.motion.api.asset.Setup;
import ac.motion.api.asset.TableSource;
import ac.motion.api.internal.notice.Warnings;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Asks each source in turn. A source that fails is reported once, and counts as not having the record. */
public final class Assets implements GeometrySource, TableSource {
    private final List<Opened<GeometrySource>> geometry;
    private final List<Opened<TableSource>> tables;
    private final Warnings warnings;

    Assets(List<Opened<GeometrySource>> geometry, List<Opened<TableSource>> tables, Warnings warnings) {
        this.geometry = geometry;
        this.tables = tables;
        this.warnings = warnings;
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

    private <S, T> @Nullable T first(List<Opened<S>> sources, int id, Lookup<S, T> lookup) {
        for (int i = 0; i < sources.size(); i++) {
            try {
                T found = lookup.find(sources.get(i).instance(), id);
                if (found != null) {
                    return found;
                }
            } catch (AssetException e) {
                warnings.warnOnce(String.valueOf(e.getMessage()));
            } catch (RuntimeException e) {
                warnings.pluginFailed(sources.get(i).id(), e);
            }
        }
        return null;
    }

    private interface Lookup<S, T> {
        @Nullable
        T find(S source, int id);
    }
}
