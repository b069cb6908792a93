package ac.motion.collision.internal.land;

import ac.motion.api.space.CellId;
import java.util.Arrays;

/** Cell ids in the order in which they were found, each once. Some may have no geometry. Retail: {@code CELLARRAY}. */
public final class CellList {
    private int[] ids = new int[32];
    private int size;

    public int size() {
        return size;
    }

    public int id(int index) {
        return ids[index];
    }

    public void clear() {
        size = 0;
    }

    public void setOnly(int id) {
        ids[0] = id;
        size = 1;
    }

    public boolean contains(int id) {
        for (int i = 0; i < size; i++) {
            if (ids[i] == id) {
                return true;
            }
        }
        return false;
    }

    /** Appends an id, unless it is {@link CellId#NOWHERE} or is there already. */
    public void add(int id) {
        if (id == CellId.NOWHERE || contains(id)) {
            return;
        }
        if (size == ids.length) {
            ids = Arrays.copyOf(ids, 2 * size);
        }
        ids[size++] = id;
    }

    /**
     * Appends the land cells that a sphere is over, and returns false if its centre is off the map. Retail: {@code
     * add_all_outside_cells}.
     */
    public boolean addLandAround(int cell, double x, double y, double radius) {
        double snappedX = Outdoors.snap(x);
        double snappedY = Outdoors.snap(y);
        int own = Outdoors.cellAt(cell, snappedX, snappedY);
        if (own == CellId.NOWHERE) {
            return false;
        }
        int east = Outdoors.column(own);
        int north = Outdoors.row(own);
        double u = snappedX - LandCell.SIDE * (east - Block.CELLS_ACROSS * CellId.blockX(cell));
        double v = snappedY - LandCell.SIDE * (north - Block.CELLS_ACROSS * CellId.blockY(cell));
        boolean overNorth = v > LandCell.SIDE - radius;
        boolean overSouth = v < radius;
        add(own);
        if (u > LandCell.SIDE - radius) {
            addColumn(east + 1, north, overNorth, overSouth);
        }
        if (u < radius) {
            addColumn(east - 1, north, overNorth, overSouth);
        }
        addColumn(east, north, overNorth, overSouth);
        return true;
    }

    private void addColumn(int east, int north, boolean overNorth, boolean overSouth) {
        add(CellId.outdoor(east, north));
        if (overNorth) {
            add(CellId.outdoor(east, north + 1));
        }
        if (overSouth) {
            add(CellId.outdoor(east, north - 1));
        }
    }
}
