package ac.motion.api.internal.sight;

import ac.motion.api.asset.GeometrySource;
import ac.motion.api.space.CellId;
import org.jspecify.annotations.Nullable;

/** Finds the area of a cell, and keeps a bounded number of them, since a look-up may read the disk. */
public final class Areas {
    private static final int SLOTS = 4096;

    private final GeometrySource geometry;
    private final @Nullable Area[] recent = new Area[SLOTS];

    public Areas(GeometrySource geometry) {
        this.geometry = geometry;
    }

    public Area of(int cell) {
        int id = Area.idOf(cell);
        // The cells of one dungeon get slots of their own.
        int slot = ((id >>> 16) * 0x9E37 + CellId.number(id)) & (SLOTS - 1);
        Area area = recent[slot];
        if (area == null || area.id() != id) {
            area = new Area(id, CellId.isInterior(id) ? geometry.interior(id) : null);
            recent[slot] = area;
        }
        return area;
    }
}
