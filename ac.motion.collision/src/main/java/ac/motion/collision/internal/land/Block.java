package ac.motion.collision.internal.land;

import ac.motion.api.asset.Building;
import ac.motion.api.asset.GeometrySource;
import ac.motion.api.asset.InteriorCell;
import ac.motion.api.asset.Landblock;
import ac.motion.api.space.CellId;
import ac.motion.collision.internal.geometry.IndexedTrees;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One landblock's cells. An absent landblock is a block with none, so that its absence is remembered too. */
final class Block {
    static final int CELLS_ACROSS = 8;

    private static final int FIRST_ROOM = 0x100;
    private static final int LAST_ROOM = 0xFFFD;
    private static final LandCell[] NO_LAND = {};

    private final int base;
    private final GeometrySource source;
    private final IndexedTrees trees;
    private final @Nullable Landblock record;
    private LandCell @Nullable [] land;
    private @Nullable Room @Nullable [] rooms;

    /** What stands on the land, once the furnisher has worked that out. */
    @Nullable
    List<Furnisher.Item> outdoorItems;

    /** What stands in the rooms, once the furnisher has worked that out. */
    @Nullable
    List<Furnisher.Item> indoorItems;

    /** Whether anything has asked for the block since the landscape last looked. */
    boolean used;

    /** How many places in its cells bodies have. */
    int seats;

    Block(int cell, GeometrySource source, IndexedTrees trees) {
        base = cell & 0xFFFF0000;
        this.source = source;
        this.trees = trees;
        record = CellId.isValid(CellId.landblock(cell)) ? source.landblock(CellId.landblock(cell)) : null;
    }

    /** The index of the land cell that holds a point of the block, or -1 if that is outside it. */
    static int landIndex(double x, double y) {
        boolean inside = x >= 0 && x < CellId.BLOCK_SIZE && y >= 0 && y < CellId.BLOCK_SIZE;
        return inside ? CELLS_ACROSS * (int) (x / LandCell.SIDE) + (int) (y / LandCell.SIDE) : -1;
    }

    int id() {
        return CellId.landblock(base);
    }

    @Nullable
    Landblock record() {
        return record;
    }

    boolean hasBuildings() {
        return record != null && !record.buildings().isEmpty();
    }

    @Nullable
    LandCell land(int cell) {
        int index = CellId.number(cell) - 1;
        LandCell[] cells = land();
        return index >= 0 && index < cells.length ? cells[index] : null;
    }

    @Nullable
    LandCell landAt(double x, double y) {
        return land(landIndex(x, y) + 1);
    }

    /** They are laid out when the first is needed. Most blocks are only ever asked for what overhangs their edges. */
    LandCell[] land() {
        if (land == null) {
            land = record == null ? NO_LAND : layOut(record);
        }
        return land;
    }

    @Nullable
    Room room(int cell) {
        int index = CellId.number(cell) - FIRST_ROOM;
        return index >= 0 && index < rooms().length ? rooms()[index] : null;
    }

    /** Every room, with null for one that is missing. They are all read when the first is needed. */
    @Nullable
    Room[] rooms() {
        if (rooms == null) {
            rooms = readRooms();
            for (Room room : rooms) {
                if (room != null) {
                    room.survey(this);
                }
            }
        }
        return rooms;
    }

    private @Nullable Room[] readRooms() {
        List<@Nullable Room> found = new ArrayList<>();
        int listed = record == null ? 0 : record.interiorCount();
        for (int number = FIRST_ROOM; number <= LAST_ROOM && CellId.isValid(id()); number++) {
            InteriorCell layout = source.interior(base | number);
            if (layout == null && found.size() >= listed) {
                break;
            }
            found.add(layout == null ? null : new Room(base | number, layout, trees.of(layout.physicsTree())));
        }
        return found.toArray(new Room[0]);
    }

    private LandCell[] layOut(Landblock record) {
        @Nullable Shell[] shells = new Shell[CELLS_ACROSS * CELLS_ACROSS];
        for (Building building : record.buildings()) {
            int index = landIndex(building.frame().x(), building.frame().y());
            if (index >= 0 && shells[index] == null) {
                shells[index] = new Shell(record.id(), building, source.setup(building.setupId()), trees);
            }
        }
        int across = Landblock.VERTICES_ACROSS;
        boolean deepSea = true;
        for (int vertex = 0; deepSea && vertex < across * across; vertex++) {
            deepSea = LandCell.isWet(record, vertex / across, vertex % across);
        }
        LandCell[] cells = new LandCell[shells.length];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = new LandCell(record, i / CELLS_ACROSS, i % CELLS_ACROSS, deepSea, shells[i]);
        }
        return cells;
    }
}
