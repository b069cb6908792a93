package ac.motion.api.internal.sight;

import ac.motion.api.asset.InteriorCell;
import ac.motion.api.space.CellId;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One indoor cell, or all the outdoors of one landblock. Everybody in an area sees the same, and is seen alike. */
public final class Area {
    private final int id;
    private final boolean open;
    private final int[] visibleCells;

    /** Without its record, an indoor cell counts as outdoors: to see too much does less harm than to see too little. */
    Area(int id, @Nullable InteriorCell interior) {
        this.id = id;
        open = interior == null || interior.seenOutside();
        visibleCells = interior == null
                ? new int[0]
                : IntStream.range(0, interior.visibleCellCount())
                        .map(interior::visibleCell)
                        .sorted()
                        .toArray();
    }

    /** The id of a cell's area: that of an indoor cell, or else of its landblock. */
    public static int idOf(int cell) {
        return CellId.isInterior(cell) ? cell : CellId.landblock(cell);
    }

    /** Whether one cell is in the other's landblock, or in one of the eight around that. */
    public static boolean areNeighbours(int cell, int other) {
        return Math.abs(CellId.blockX(cell) - CellId.blockX(other)) <= 1
                && Math.abs(CellId.blockY(cell) - CellId.blockY(other)) <= 1;
    }

    public int id() {
        return id;
    }

    /** How many landblocks it sees beyond its own, in each direction. */
    public int reach() {
        return open ? 1 : 0;
    }

    public boolean sees(Area other) {
        if (open && other.open) {
            return areNeighbours(id, other.id);
        }
        return id == other.id || Arrays.binarySearch(visibleCells, other.id) >= 0;
    }
}
