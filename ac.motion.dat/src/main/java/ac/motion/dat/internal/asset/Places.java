package ac.motion.dat.internal.asset;

import ac.motion.api.asset.Building;
import ac.motion.api.asset.BuildingPortal;
import ac.motion.api.asset.InteriorCell;
import ac.motion.api.asset.Landblock;
import ac.motion.api.asset.Plane;
import ac.motion.api.asset.Portal;
import ac.motion.api.asset.Scene;
import ac.motion.api.asset.SceneObject;
import ac.motion.api.asset.StaticObject;
import ac.motion.api.space.CellId;
import ac.motion.dat.internal.container.DamageException;
import ac.motion.dat.internal.record.EnvCellRecord;
import ac.motion.dat.internal.record.Floats;
import ac.motion.dat.internal.record.LandblockInfoRecord;
import ac.motion.dat.internal.record.LandblockRecord;
import ac.motion.dat.internal.record.PlacedBody;
import ac.motion.dat.internal.record.RegionRecord;
import ac.motion.dat.internal.record.SceneRecord;
import java.util.List;
import java.util.Objects;

/** Makes landblocks, interior cells and scenes of their records. */
final class Places {
    /** The bits of a terrain word that choose its scenes: the terrain type and the slot. */
    static final int SCENERY_BITS = 0xF87C;

    private static final int HEIGHT_STEPS = 256;
    private static final float MAX_HEIGHT = 800;

    private Places() {}

    static Floats checkedHeights(Floats table) {
        for (int i = 0; i < HEIGHT_STEPS; i++) {
            if (!(table.get(i) >= 0 && table.get(i) <= MAX_HEIGHT)) {
                throw new DamageException(
                        "height " + i + " of its table is " + table.get(i) + ", but must be 0 to " + MAX_HEIGHT);
            }
        }
        return table;
    }

    static Landblock.Builder terrain(int id, LandblockRecord stored, Floats heightTable) {
        Landblock.Builder block = Landblock.builder(id);
        for (int vertex = 0; vertex < stored.heights().size(); vertex++) {
            int i = vertex / Landblock.VERTICES_ACROSS;
            int j = vertex % Landblock.VERTICES_ACROSS;
            block.height(i, j, heightTable.get(stored.heights().get(vertex)))
                    .terrain(i, j, stored.terrain().get(vertex));
        }
        return block;
    }

    static void furnish(int id, LandblockInfoRecord stored, Landblock.Builder block) {
        block.interiorCount(stored.cells());
        stored.objects().forEach(object -> block.addStatic(staticObject(object)));
        stored.restrictions().forEach(block::restriction);
        for (LandblockInfoRecord.Shell shell : stored.buildings()) {
            List<BuildingPortal> portals = shell.entrances().stream()
                    .filter(entrance -> entrance.otherPortal() >= 0 || CellId.isInterior(entrance.otherCell()))
                    .map(entrance -> BuildingPortal.of(cellOf(id, entrance.otherCell()), entrance.otherPortal()))
                    .toList();
            block.addBuilding(
                    Building.of(shell.body().id(), shell.body().frame().toFrame(), portals));
        }
    }

    static InteriorCell interior(int id, EnvCellRecord stored, List<RoomShape> rooms) {
        if (stored.shape() >= rooms.size()) {
            throw new DamageException("it refers to shape " + stored.shape() + ", but environment "
                    + CellId.format(stored.environment()) + " has " + rooms.size());
        }
        RoomShape room = rooms.get(stored.shape());
        InteriorCell.Builder cell = InteriorCell.builder(id)
                .frame(stored.frame().toFrame())
                .volume(room.volume())
                .physicsTree(room.physicsTree())
                .seenOutside(stored.seenOutside())
                .restriction(Objects.requireNonNullElse(stored.restriction(), 0));
        stored.openings().forEach(opening -> cell.addPortal(portal(id, opening, room)));
        stored.visible().stream().filter(CellId::isInterior).forEach(number -> cell.addVisibleCell(cellOf(id, number)));
        stored.objects().forEach(object -> cell.addStatic(staticObject(object)));
        return cell.build();
    }

    /** The ids of the scenes for a terrain word; none if its terrain type, slot or scene type is not there. */
    static List<Integer> sceneIds(RegionRecord region, int terrainWord) {
        List<Integer> slots = elementOr(region.terrainSlots(), (terrainWord >> 2) & 31, List.of());
        return elementOr(region.sceneTypes(), elementOr(slots, terrainWord >> 11, -1), List.of());
    }

    static Scene scene(int id, SceneRecord stored) {
        return Scene.of(id, stored.rules().stream().map(Places::sceneObject).toList());
    }

    private static SceneObject sceneObject(SceneRecord.Rule rule) {
        return SceneObject.builder(rule.base().id())
                .baseFrame(rule.base().frame().toFrame())
                .frequency(rule.frequency())
                .displace(rule.displace().get(0), rule.displace().get(1))
                .scale(rule.scale().get(0), rule.scale().get(1))
                .maxRotation(rule.maxRotation())
                .slope(rule.slope().get(0), rule.slope().get(1))
                .aligned(rule.align() != 0)
                .serverSpawned(rule.weenie() != 0)
                .build();
    }

    private static Portal portal(int id, EnvCellRecord.Opening opening, RoomShape room) {
        Plane plane = room.portalPlanes().get(opening.polygon());
        if (plane == null) {
            throw new DamageException("it has a portal on polygon " + opening.polygon() + ", where its shape has none");
        }
        Plane outward = opening.facesInward() ? plane.flipped() : plane;
        return opening.leadsOutside()
                ? Portal.toOutside(outward)
                : Portal.toCell(outward, cellOf(id, opening.otherCell()));
    }

    private static StaticObject staticObject(PlacedBody stored) {
        return StaticObject.of(stored.id(), stored.frame().toFrame());
    }

    /** The full id of the cell with this number in the same landblock. */
    private static int cellOf(int neighbour, int number) {
        return (neighbour & 0xFFFF0000) | number;
    }

    private static <T> T elementOr(List<T> list, int index, T absent) {
        return index >= 0 && index < list.size() ? list.get(index) : absent;
    }
}
