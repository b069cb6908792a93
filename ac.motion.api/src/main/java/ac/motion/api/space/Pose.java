package ac.motion.api.space;

/** A position that changes in place: the working counterpart of {@link Position}. It starts nowhere. */
public final class Pose extends Frame implements PositionView {
    private int cell;

    /** The identity frame, in no cell. */
    public Pose() {}

    @Override
    public int cell() {
        return cell;
    }

    /** Copies a position. */
    public Pose set(PositionView other) {
        setFrame(other);
        return setCell(other.cell());
    }

    /** Names another cell, and leaves the origin's numbers as they are. */
    public Pose setCell(int cell) {
        this.cell = cell;
        return this;
    }

    /** Names another cell, and measures the same point from that cell's landblock. */
    public Pose rebase(int cell) {
        translate(
                CellId.BLOCK_SIZE * (CellId.blockX(this.cell) - CellId.blockX(cell)),
                CellId.BLOCK_SIZE * (CellId.blockY(this.cell) - CellId.blockY(cell)),
                0);
        return setCell(cell);
    }

    /**
     * Takes the outdoor cell that the origin lies in, which may be in another landblock. Retail: {@code
     * adjust_to_outside}.
     *
     * @return false, with nothing changed, if the cell is not valid or the origin is off the map
     */
    public boolean normalizeOutdoors() {
        float x = Math.abs(x()) < EPSILON ? 0 : x();
        float y = Math.abs(y()) < EPSILON ? 0 : y();
        int outdoor = CellId.outdoor((int) (8 * CellId.blockX(cell) + Math.floor(x / (double) CellId.CELL_SIZE)), (int)
                (8 * CellId.blockY(cell) + Math.floor(y / (double) CellId.CELL_SIZE)));
        if (outdoor == CellId.NOWHERE || !CellId.isValid(cell)) {
            return false;
        }
        setOrigin(x, y, z());
        rebase(outdoor);
        return true;
    }

    @Override
    public String toString() {
        return CellId.format(cell) + " " + super.toString();
    }
}
