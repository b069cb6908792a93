package ac.motion.api.asset;

import org.jspecify.annotations.Nullable;

/** Finds motion tables. Implementations are thread-safe, and give equal data for equal ids. */
public interface TableSource {
    /**
     * The table with this id, or null if this source has none.
     *
     * @throws AssetException if it is there but damaged; callers report that once and go on
     */
    @Nullable
    MotionTable table(int id);

    /** The table for a creature whose own is missing, or null if this source offers none. */
    default @Nullable MotionTable standIn() {
        return null;
    }
}
