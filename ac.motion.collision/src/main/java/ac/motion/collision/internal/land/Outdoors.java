package ac.motion.collision.internal.land;

import static ac.motion.collision.internal.geometry.Tolerance.EPSILON;

import ac.motion.api.space.CellId;

/** The grid of land cells, in doubles. */
public final class Outdoors {
    private Outdoors() {}

    /** A coordinate as retail's {@code adjust_to_outside} takes it: one that is almost 0 is 0. */
    public static double snap(double coordinate) {
        return Math.abs(coordinate) < EPSILON ? 0 : coordinate;
    }

    /** The land cell at a point that is measured from a cell's landblock, or {@link CellId#NOWHERE} off the map. */
    public static int cellAt(int cell, double x, double y) {
        return CellId.outdoor((int) (Block.CELLS_ACROSS * CellId.blockX(cell) + Math.floor(x / LandCell.SIDE)), (int)
                (Block.CELLS_ACROSS * CellId.blockY(cell) + Math.floor(y / LandCell.SIDE)));
    }

    /** How many cells a land cell is from the world's western edge. */
    static int column(int landCell) {
        return Block.CELLS_ACROSS * CellId.blockX(landCell) + ((CellId.number(landCell) - 1) >> 3);
    }

    /** How many cells a land cell is from the world's southern edge. */
    static int row(int landCell) {
        return Block.CELLS_ACROSS * CellId.blockY(landCell) + ((CellId.number(landCell) - 1) & 7);
    }
}
