package ac.motion.collision.internal.sweep;

import ac.motion.api.space.CellId;
import ac.motion.collision.internal.geometry.Shift;
import ac.motion.collision.internal.geometry.Vec;
import ac.motion.collision.internal.land.Outdoors;

/** An origin in a cell's landblock, and how much of the sweep's turn has been made there. */
final class Stance extends Vec {
    int cell;

    /** False once the stance has left all geometry. The cell then only says which landblock it is measured from. */
    boolean inCell;

    double turned;

    void copy(Stance other) {
        set(other);
        cell = other.cell;
        inCell = other.inCell;
        turned = other.turned;
    }

    boolean isAt(Stance other) {
        return x == other.x && y == other.y && z == other.z && cell == other.cell;
    }

    /** Names another cell, and measures the same point from that cell's landblock. */
    void rebase(int newCell) {
        add(Shift.x(cell, newCell), Shift.y(cell, newCell), 0);
        cell = newCell;
    }

    /** Takes the land cell that the origin lies in, or returns false and changes nothing if that is off the map. */
    boolean normalizeOutdoors() {
        int land = Outdoors.cellAt(cell, Outdoors.snap(x), Outdoors.snap(y));
        if (land != CellId.NOWHERE) {
            set(Outdoors.snap(x), Outdoors.snap(y), z);
            rebase(land);
        }
        return land != CellId.NOWHERE;
    }
}
