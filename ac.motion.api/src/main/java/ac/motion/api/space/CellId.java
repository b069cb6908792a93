package ac.motion.api.space;

import java.util.HexFormat;

/**
 * Takes cell ids apart and puts them together.
 *
 * <p>An id is {@code 0xXXYYCCCC}: the landblock's column and row, each 0 to 254, then the cell's number. Numbers 1 to
 * 64 are outdoor cells, 0x100 to 0xFFFD are interior cells, and 0xFFFF stands for the landblock as a whole.
 */
public final class CellId {
    /** The id of no place at all. */
    public static final int NOWHERE = 0;

    /** The side of a landblock, in metres. */
    public static final float BLOCK_SIZE = 192;

    /** The side of an outdoor cell, in metres. */
    public static final float CELL_SIZE = 24;

    /** The side of the world, in outdoor cells. */
    public static final int CELLS_ACROSS = 2040;

    private CellId() {}

    /** The outdoor cell so many cells east and north of the world's corner, or {@link #NOWHERE} off the map. */
    public static int outdoor(int east, int north) {
        if (east < 0 || north < 0 || east >= CELLS_ACROSS || north >= CELLS_ACROSS) {
            return NOWHERE;
        }
        return ((east >> 3) << 24) | ((north >> 3) << 16) | (((east & 7) << 3) + (north & 7) + 1);
    }

    /** The column of a cell's landblock, counted from the west. */
    public static int blockX(int cell) {
        return cell >>> 24;
    }

    /** The row of a cell's landblock, counted from the south. */
    public static int blockY(int cell) {
        return (cell >>> 16) & 0xFF;
    }

    /** A cell's number within its landblock. */
    public static int number(int cell) {
        return cell & 0xFFFF;
    }

    /** The id of a cell's landblock as a whole, {@code 0xXXYYFFFF}. */
    public static int landblock(int cell) {
        return cell | 0xFFFF;
    }

    /** Whether this is a cell of a building or a dungeon. */
    public static boolean isInterior(int cell) {
        return number(cell) >= 0x100 && number(cell) <= 0xFFFD;
    }

    /** Whether a position may have this id. */
    public static boolean isValid(int cell) {
        int number = number(cell);
        boolean numbered = (number >= 1 && number <= 64) || isInterior(cell) || number == 0xFFFF;
        return numbered && blockX(cell) < 255 && blockY(cell) < 255;
    }

    /** An id as {@code 0xA9B40013}. Ids of entities and records are written the same way. */
    public static String format(int id) {
        return "0x" + HexFormat.of().withUpperCase().toHexDigits(id);
    }
}
