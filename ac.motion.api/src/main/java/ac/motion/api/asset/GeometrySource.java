package ac.motion.api.asset;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds body shapes and the parts of the world. Implementations are thread-safe, and give equal data for equal ids.
 *
 * <p>Null means absent. Something that is there but damaged throws {@link AssetException}, which callers report once
 * before they go on. A call may read the disk, so callers keep what they need in every tick.
 */
public interface GeometrySource {
    /** The body with this id. The id of a bare mesh (retail: {@code GfxObj}) gives a setup with that one part. */
    @Nullable
    Setup setup(int id);

    /** The landblock that a cell belongs to. The id's low 16 bits are ignored. */
    @Nullable
    Landblock landblock(int cell);

    /** The interior cell with this id. */
    @Nullable
    InteriorCell interior(int cell);

    /**
     * The scenes among which a vertex with this {@linkplain Landblock#terrain terrain word} chooses, if any. A scene
     * that is missing keeps its place in the list, with no objects.
     */
    default List<Scene> scenes(int terrainWord) {
        return List.of();
    }
}
