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
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Makes landblocks, interior cells and scenes of their records. */
final class Places {
    /** The bits of a terrain word that choose its scenes: the terrain type and the slot. */
    static final int SCENERY_BITS = 0xF87C;

    private static final float MAX_HEIGHT = 800;

    /** Keeps the place of a bad scene object, since the others are scattered by their indices. */
    private static final SceneObject NEVER_PLACED =
            SceneObject.builder(0).frequency(0).serverSpawned(true).build();

    private Places() {}

    static Landblock.Builder terrain(int id, LandblockRecord stored, Floats heightTable) {
        Landblock.Builder block = Landblock.builder(id);
        for (int vertex = 0; vertex < stored.heights().size(); vertex++) {
            int i = vertex / Landblock.VERTICES_ACROSS;
            int j = vertex % Landblock.VERTICES_ACROSS;
            block.height(i, j, height(heightTable, stored.heights().get(vertex)))
                    .terrain(i, j, stored.terrain().get(vertex));
        }
        return block;
    }

    private static float height(Floats table, int index) {
        float height = table.get(index);
        if (!(height >= 0 && height <= MAX_HEIGHT)) {
            throw new DamageException("it uses height " + index + " of the region's table, which is " + height
                    + ", but must be 0 to " + MAX_HEIGHT);
        }
        return height;
    }

    static void furnish(int id, LandblockInfoRecord stored, Landblock.Builder block, Pieces pieces) {
        pieces.add(() -> "the number of cells", () -> block.interiorCount(stored.cells()));
        pieces.addEach("static object", stored.objects(), object -> block.addStatic(staticObject(object)));
        pieces.addEach("building", stored.buildings(), shell -> block.addBuilding(building(id, shell, pieces)));
        stored.restrictions().forEach(block::restriction);
    }

    private static Building building(int id, LandblockInfoRecord.Shell shell, Pieces pieces) {
        List<BuildingPortal> portals = new ArrayList<>();
        pieces.addEach("a building's portal", shell.entrances(), entrance -> {
            if (entrance.otherPortal() >= 0 || CellId.isInterior(entrance.otherCell())) {
                portals.add(BuildingPortal.of(cellOf(id, entrance.otherCell()), entrance.otherPortal()));
            }
        });
        return Building.of(shell.body().id(), shell.body().frame().toFrame(), portals);
    }

    static InteriorCell interior(int id, EnvCellRecord stored, List<Optional<RoomShape>> rooms, Pieces pieces) {
        if (stored.shape() >= rooms.size()) {
            throw new DamageException("it refers to shape " + stored.shape() + ", but environment "
                    + CellId.format(stored.environment()) + " has " + rooms.size());
        }
        RoomShape room = rooms.get(stored.shape())
                .orElseThrow(() -> new DamageException("it refers to shape " + stored.shape() + " of environment "
                        + CellId.format(stored.environment()) + ", which is damaged"));
        InteriorCell.Builder cell = InteriorCell.builder(id)
                .frame(stored.frame().toFrame())
                .volume(room.volume())
                .physicsTree(room.physicsTree())
                .seenOutside(stored.seenOutside())
                .restriction(Objects.requireNonNullElse(stored.restriction(), 0));
        pieces.addEach("portal", stored.openings(), opening -> cell.addPortal(portal(id, opening, room)));
        stored.visible().stream().filter(CellId::isInterior).forEach(number -> cell.addVisibleCell(cellOf(id, number)));
        pieces.addEach("static object", stored.objects(), object -> cell.addStatic(staticObject(object)));
        return cell.build();
    }

    /** The ids of the scenes for a terrain word; none if its terrain type, slot or scene type is not there. */
    static List<Integer> sceneIds(RegionRecord region, int terrainWord) {
        List<Integer> slots = elementOr(region.terrainSlots(), (terrainWord >> 2) & 31, List.of());
        return elementOr(region.sceneTypes(), elementOr(slots, terrainWord >> 11, -1), List.of());
    }

    static Scene scene(int id, SceneRecord stored, Pieces pieces) {
        List<SceneObject> objects = new ArrayList<>();
        for (SceneRecord.Rule rule : stored.rules()) {
            int index = objects.size();
            objects.add(pieces.orElse(() -> "scene object " + index, () -> sceneObject(rule), NEVER_PLACED));
        }
        return Scene.of(id, objects);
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
