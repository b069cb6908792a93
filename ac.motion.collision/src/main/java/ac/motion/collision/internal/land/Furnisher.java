package ac.motion.collision.internal.land;

import ac.motion.api.asset.GeometrySource;
import ac.motion.api.asset.Landblock;
import ac.motion.api.asset.Setup;
import ac.motion.api.asset.StaticObject;
import ac.motion.api.space.CellId;
import ac.motion.api.space.FrameView;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Lists static objects and scenery in the cells that they reach into. A cell gets its own block's first and then its
 * neighbours', in a fixed order, whichever of them happened to load first.
 */
final class Furnisher {
    private static final Prop[] NONE = {};

    private final Landscape landscape;
    private final GeometrySource source;
    private final SolidLister lister;

    /** A prop, and the ids of the cells that list it. */
    record Item(Prop prop, List<Integer> cells) {}

    Furnisher(Landscape landscape, GeometrySource source) {
        this.landscape = landscape;
        this.source = source;
        lister = new SolidLister(landscape);
    }

    /** Furnishes a cell, with every other of its block that a body could walk to from there, and returns its props. */
    Prop[] furnish(Block block, Cell wanted) {
        boolean outdoors = wanted instanceof LandCell || block.hasBuildings();
        boolean indoors = wanted instanceof Room || block.hasBuildings();
        Map<Integer, List<Prop>> byCell = new HashMap<>();
        gather(block, outdoors, indoors, byCell);
        if (outdoors) {
            for (Block neighbour : neighboursOf(block)) {
                gather(neighbour, true, neighbour.hasBuildings(), byCell);
            }
            handOut(block.land(), byCell);
        }
        if (indoors) {
            handOut(block.rooms(), byCell);
        }
        return Objects.requireNonNull(wanted.props());
    }

    private List<Block> neighboursOf(Block block) {
        List<Block> neighbours = new ArrayList<>();
        for (int dx = -1; dx <= 1; dx++) {
            for (int dy = -1; dy <= 1; dy++) {
                int cell = CellId.outdoor(
                        Block.CELLS_ACROSS * (CellId.blockX(block.id()) + dx),
                        Block.CELLS_ACROSS * (CellId.blockY(block.id()) + dy));
                if (cell != CellId.NOWHERE && (dx != 0 || dy != 0)) {
                    neighbours.add(landscape.block(cell));
                }
            }
        }
        return neighbours;
    }

    private void gather(Block block, boolean outdoors, boolean indoors, Map<Integer, List<Prop>> byCell) {
        if (outdoors) {
            if (block.outdoorItems == null) {
                block.outdoorItems = outdoorItems(block);
            }
            sort(block.outdoorItems, byCell);
        }
        if (indoors) {
            if (block.indoorItems == null) {
                block.indoorItems = indoorItems(block);
            }
            sort(block.indoorItems, byCell);
        }
    }

    private static void sort(List<Item> items, Map<Integer, List<Prop>> byCell) {
        for (Item item : items) {
            for (Integer cell : item.cells()) {
                byCell.computeIfAbsent(cell, id -> new ArrayList<>()).add(item.prop());
            }
        }
    }

    private static void handOut(@Nullable Cell[] cells, Map<Integer, List<Prop>> byCell) {
        for (Cell cell : cells) {
            if (cell != null) {
                cell.furnish(byCell.getOrDefault(cell.id(), List.of()).toArray(NONE));
                cell.bodies().reserve();
            }
        }
    }

    private List<Item> outdoorItems(Block block) {
        List<Item> items = new ArrayList<>();
        Landblock record = block.record();
        if (record != null) {
            for (StaticObject object : record.statics()) {
                FrameView frame = object.frame();
                add(source.setup(object.setupId()), block.landAt(frame.x(), frame.y()), frame, 1, items);
            }
            for (SceneryLayout.Piece piece : SceneryLayout.of(block, record, source)) {
                add(piece.setup(), piece.cell(), piece.frame(), piece.scale(), items);
            }
        }
        return items;
    }

    private List<Item> indoorItems(Block block) {
        List<Item> items = new ArrayList<>();
        for (Room room : block.rooms()) {
            if (room != null) {
                for (StaticObject object : room.layout().statics()) {
                    add(source.setup(object.setupId()), room, object.frame(), 1, items);
                }
            }
        }
        return items;
    }

    private void add(@Nullable Setup setup, @Nullable Cell home, FrameView frame, double scale, List<Item> items) {
        if (setup == null || home == null || !Prop.isTangible(setup)) {
            return;
        }
        Prop prop = new Prop(setup, home.id(), frame, scale, landscape.trees());
        boolean byCylinders = !setup.hasPhysicsTree() && !setup.cylinders().isEmpty();
        CellList list = byCylinders ? lister.byCylinders(prop, home.id()) : lister.byBoxes(prop, home.id());
        List<Integer> cells = new ArrayList<>();
        for (int i = 0; i < list.size(); i++) {
            if (!byCylinders || isInSight(home, list.id(i))) {
                cells.add(list.id(i));
            }
        }
        items.add(new Item(prop, cells));
    }

    private static boolean isInSight(Cell home, int cell) {
        if (!(home instanceof Room room) || cell == home.id()) {
            return true;
        }
        return IntStream.range(0, room.layout().visibleCellCount())
                .anyMatch(i -> room.layout().visibleCell(i) == cell);
    }
}
