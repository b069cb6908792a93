package ac.motion.cli.viewer;

import ac.motion.api.asset.AssetException;
import ac.motion.api.asset.GeometrySource;
import ac.motion.api.asset.InteriorCell;
import ac.motion.api.asset.Landblock;
import ac.motion.api.asset.Setup;
import ac.motion.api.space.CellId;
import ac.motion.api.space.FrameView;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gathers the scenery of the places that a scene visits. A damaged record is left out, with a warning. */
final class Survey {
    private static final int FIRST_INTERIOR = 0x100;

    private final GeometrySource geometry;
    private final Consumer<String> warnings;
    private final Set<String> warned = new HashSet<>();
    private final List<Landblock> blocks = new ArrayList<>();
    private final List<Structure> structures = new ArrayList<>();

    Survey(GeometrySource geometry, Consumer<String> warnings) {
        this.geometry = geometry;
        this.warnings = warnings;
    }

    /** The rooms of these cells' landblocks; and, but for dungeons, their terrain and that of their neighbours. */
    Scenery around(Set<Integer> cells) {
        Set<Integer> visited = new TreeSet<>();
        Set<Integer> outdoors = new TreeSet<>();
        for (int cell : cells) {
            visited.add(CellId.landblock(cell));
            if (!CellId.isInterior(cell) || isInBuilding(cell)) {
                addWithNeighbours(cell, outdoors);
            }
        }
        outdoors.forEach(id -> read(() -> geometry.landblock(id)).ifPresent(this::addOutdoors));
        visited.forEach(id -> read(() -> geometry.landblock(id)).ifPresent(this::addRooms));
        return new Scenery(
                blocks, structures.stream().filter(plan -> !plan.isEmpty()).toList());
    }

    private boolean isInBuilding(int cell) {
        return read(() -> geometry.interior(cell))
                .map(InteriorCell::seenOutside)
                .orElse(false);
    }

    private static void addWithNeighbours(int cell, Set<Integer> landblocks) {
        for (int east = -1; east <= 1; east++) {
            for (int north = -1; north <= 1; north++) {
                int corner = CellId.outdoor(8 * (CellId.blockX(cell) + east), 8 * (CellId.blockY(cell) + north));
                if (corner != CellId.NOWHERE) {
                    landblocks.add(CellId.landblock(corner));
                }
            }
        }
    }

    private void addOutdoors(Landblock block) {
        blocks.add(block);
        block.buildings().forEach(shell -> addBody(block, shell.setupId(), shell.frame(), false));
        block.statics().forEach(prop -> addBody(block, prop.setupId(), prop.frame(), false));
    }

    private void addRooms(Landblock block) {
        for (int n = 0; n < block.interiorCount(); n++) {
            int cell = (block.id() & 0xFFFF0000) | (FIRST_INTERIOR + n);
            read(() -> geometry.interior(cell)).ifPresent(room -> {
                begin(block, room.frame(), true).addRoom(room.physicsTree());
                room.statics().forEach(prop -> addBody(block, prop.setupId(), prop.frame(), true));
            });
        }
    }

    private void addBody(Landblock block, int setupId, FrameView frame, boolean indoors) {
        Optional<Setup> setup = read(() -> geometry.setup(setupId));
        setup.ifPresent(body -> begin(block, frame, indoors).addBody(body));
    }

    private Structure begin(Landblock block, FrameView frame, boolean indoors) {
        Structure plan = new Structure(block.id(), frame, indoors);
        structures.add(plan);
        return plan;
    }

    private <T> Optional<T> read(Supplier<@Nullable T> record) {
        try {
            return Optional.ofNullable(record.get());
        } catch (AssetException e) {
            String warning = "left off the map: " + e.getMessage();
            if (warned.add(warning)) {
                warnings.accept(warning);
            }
            return Optional.empty();
        }
    }
}
