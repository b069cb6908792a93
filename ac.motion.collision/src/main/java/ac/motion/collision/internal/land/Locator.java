package ac.motion.collision.internal.land;

import ac.motion.api.asset.InteriorCell;
import ac.motion.api.space.CellId;
import ac.motion.collision.internal.geometry.Vec;

/** Finds the cell that a point is really in, when its position may name another. */
public final class Locator {
    private final Landscape landscape;

    public Locator(Landscape landscape) {
        this.landscape = landscape;
    }

    /**
     * The named room if it holds the point, else the first that does among those seen from it, else {@link
     * CellId#NOWHERE}. Retail: {@code find_visible_child_cell}.
     */
    public int roomNear(Room named, Vec point) {
        if (named.contains(named.id(), point)) {
            return named.id();
        }
        InteriorCell layout = named.layout();
        for (int i = 0; i < layout.visibleCellCount(); i++) {
            Room room = landscape.room(layout.visibleCell(i));
            if (room != null && room.contains(named.id(), point)) {
                return room.id();
            }
        }
        return CellId.NOWHERE;
    }

    /**
     * The cell with geometry that holds a point of a cell's landblock, or {@link CellId#NOWHERE}. Unlike a placement,
     * this looks in every room that could hold it.
     */
    public int cellAt(int named, Vec point) {
        if (CellId.isInterior(named)) {
            Room room = landscape.room(named);
            if (room == null) {
                return CellId.NOWHERE;
            }
            int found = roomNear(room, point);
            found = found != CellId.NOWHERE ? found : anyRoom(landscape.block(named), named, point);
            if (found != CellId.NOWHERE || !room.layout().seenOutside()) {
                return found;
            }
        }
        int land = Outdoors.cellAt(named, point.x, point.y);
        if (land == CellId.NOWHERE || landscape.land(land) == null) {
            return CellId.NOWHERE;
        }
        Block block = landscape.block(land);
        int room = block.hasBuildings() ? anyRoom(block, named, point) : CellId.NOWHERE;
        return room != CellId.NOWHERE ? room : land;
    }

    private int anyRoom(Block block, int named, Vec point) {
        for (Room room : block.rooms()) {
            if (room != null && room.contains(named, point)) {
                return room.id();
            }
        }
        return CellId.NOWHERE;
    }
}
