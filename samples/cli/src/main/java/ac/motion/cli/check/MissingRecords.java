package ac.motion.cli.check;

import ac.motion.api.asset.Building;
import ac.motion.api.asset.BuildingPortal;
import ac.motion.api.asset.InteriorCell;
import ac.motion.api.asset.Landblock;
import ac.motion.api.asset.Portal;
import ac.motion.api.asset.Scene;
import ac.motion.api.asset.SceneObject;
import ac.motion.api.asset.Setup;
import ac.motion.api.asset.StaticObject;
import ac.motion.api.space.CellId;
import java.util.List;
import java.util.stream.IntStream;

/** Finds the records that an asset names by id, and that the files lack. A world meets those only when it gets there. */
final class MissingRecords {
    private static final int FIRST_INTERIOR = 0x100;

    private final CheckedFiles files;
    private final RecordIds portalIds;
    private final RecordIds cellIds;
    private final Problems problems;

    MissingRecords(CheckedFiles files, RecordIds portalIds, RecordIds cellIds, Problems problems) {
        this.files = files;
        this.portalIds = portalIds;
        this.cellIds = cellIds;
        this.problems = problems;
    }

    void findIn(Setup setup) {
        if (lacks(portalIds, setup.defaultTable())) {
            report(files.portal().name(), setup.id(), "its motion table", setup.defaultTable());
        }
    }

    /** A terrain word chooses its scenes by its type, in bits 2 to 6, and by its slot, in bits 11 to 15. */
    void findInScenery() {
        IntStream.range(0, 32 * 32)
                .mapToObj(choice -> files.scenes(((choice % 32) << 2) | ((choice / 32) << 11)))
                .flatMap(List::stream)
                .distinct()
                .forEach(this::findIn);
    }

    private void findIn(Scene scene) {
        for (SceneObject object : scene.objects()) {
            if (!object.serverSpawned() && lacks(portalIds, object.setupId())) {
                report(files.portal().name(), scene.id(), "the body of its scene object", object.setupId());
            }
        }
    }

    void findIn(Landblock block) {
        int info = block.id() - 1;
        findBodies(info, block.statics());
        for (Building building : block.buildings()) {
            if (lacks(portalIds, building.setupId())) {
                report(files.cells().name(), info, "the body of its building", building.setupId());
            }
            for (BuildingPortal door : building.portals()) {
                findCell(info, "the cell behind its building's portal", door.cell());
            }
        }
        for (int i = 0; i < block.interiorCount(); i++) {
            findCell(info, "its interior cell", (info & 0xFFFF0000) + FIRST_INTERIOR + i);
        }
    }

    void findIn(InteriorCell cell) {
        findBodies(cell.id(), cell.statics());
        for (Portal portal : cell.portals()) {
            if (!portal.leadsOutside()) {
                findCell(cell.id(), "the cell behind its portal", portal.cell());
            }
        }
    }

    private void findBodies(int record, List<StaticObject> statics) {
        for (StaticObject object : statics) {
            if (lacks(portalIds, object.setupId())) {
                report(files.cells().name(), record, "the body of its static object", object.setupId());
            }
        }
    }

    private void findCell(int record, String role, int cell) {
        if (lacks(cellIds, cell)) {
            report(files.cells().name(), record, role, cell);
        }
    }

    private static boolean lacks(RecordIds ids, int id) {
        return id != 0 && !ids.contains(id);
    }

    private void report(String file, int record, String role, int missing) {
        problems.add(file, record, role + ", " + CellId.format(missing) + ", is missing");
    }
}
