package ac.motion.collision.internal.geometry;

import ac.motion.api.space.CellId;

/** What to add to a point of one cell's landblock in order to measure it from another's. */
public final class Shift {
    private static final int BLOCK_SIZE = (int) CellId.BLOCK_SIZE;

    private Shift() {}

    public static double x(int fromCell, int toCell) {
        return BLOCK_SIZE * (CellId.blockX(fromCell) - CellId.blockX(toCell));
    }

    public static double y(int fromCell, int toCell) {
        return BLOCK_SIZE * (CellId.blockY(fromCell) - CellId.blockY(toCell));
    }

    /** Whether two cells share their coordinates. */
    public static boolean isZero(int fromCell, int toCell) {
        return (fromCell ^ toCell) >>> 16 == 0;
    }
}
