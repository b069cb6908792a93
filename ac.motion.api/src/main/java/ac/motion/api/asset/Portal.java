package ac.motion.api.asset;

import ac.motion.api.space.CellId;
import java.util.Objects;

/** An opening from an interior cell to another, or to the outdoors. */
public final class Portal {
    private final Plane plane;
    private final int cell;

    private Portal(Plane plane, int cell) {
        this.plane = Objects.requireNonNull(plane);
        this.cell = cell;
    }

    /** An opening to the interior cell with this full id. The plane faces out of the room that has the portal. */
    public static Portal toCell(Plane outward, int cell) {
        return new Portal(outward, Checks.interiorCell("a portal's cell", cell));
    }

    /** An opening to the outdoors. The plane faces out of the room. */
    public static Portal toOutside(Plane outward) {
        return new Portal(outward, CellId.NOWHERE);
    }

    /** The opening's plane in the room's frame. It faces outward: the room is on its negative side. */
    public Plane plane() {
        return plane;
    }

    /** Whether the outdoors is on the other side. */
    public boolean leadsOutside() {
        return cell == CellId.NOWHERE;
    }

    /** The full id of the cell on the other side, or {@link CellId#NOWHERE} for the outdoors. */
    public int cell() {
        return cell;
    }
}
