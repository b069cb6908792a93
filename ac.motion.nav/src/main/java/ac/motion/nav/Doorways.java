package ac.motion.nav;

import ac.motion.api.asset.Building;
import ac.motion.api.asset.BuildingPortal;
import ac.motion.api.asset.GeometrySource;
import ac.motion.api.asset.InteriorCell;
import ac.motion.api.asset.Landblock;
import ac.motion.api.asset.Portal;
import ac.motion.api.space.CellId;
import java.util.ArrayList;
import java.util.List;

/** Lists the ways out of each room, and the ways into each landblock's buildings. They are the same for every body. */
final class Doorways {
    private static final int MOST_PLACES = 20_000;

    private final GeometrySource geometry;
    private final RecentlyUsed<Integer, List<Doorway>> known = new RecentlyUsed<>(MOST_PLACES, this::find);

    Doorways(GeometrySource geometry) {
        this.geometry = geometry;
    }

    List<Doorway> from(Foothold spot) {
        return known.get(spot.isIndoors() ? spot.cell() : CellId.landblock(spot.cell()));
    }

    private List<Doorway> find(int place) {
        return CellId.isInterior(place) ? exitsOf(place) : entrancesOf(place);
    }

    private List<Doorway> exitsOf(int cell) {
        List<Doorway> exits = new ArrayList<>();
        InteriorCell room = geometry.interior(cell);
        for (int i = 0; room != null && i < room.portals().size(); i++) {
            addExit(room, i, exits);
        }
        return List.copyOf(exits);
    }

    private List<Doorway> entrancesOf(int block) {
        List<Doorway> exits = new ArrayList<>();
        Landblock land = geometry.landblock(block);
        for (Building building : land == null ? List.<Building>of() : land.buildings()) {
            for (BuildingPortal portal : building.portals()) {
                InteriorCell room = geometry.interior(portal.cell());
                int index = portal.matchingPortal();
                if (room != null && index >= 0 && index < room.portals().size()) {
                    addExit(room, index, exits);
                }
            }
        }
        return exits.stream().map(Doorway::reversed).toList();
    }

    private void addExit(InteriorCell room, int index, List<Doorway> exits) {
        Portal portal = room.portals().get(index);
        SharedFace face = new SharedFace(room, portal.plane());
        InteriorCell beyond = portal.leadsOutside() ? null : geometry.interior(portal.cell());
        if (beyond != null) {
            face.trimTo(beyond);
        }
        if (!face.isEmpty() && (beyond != null || portal.leadsOutside())) {
            exits.add(face.toDoorway(
                    beyond == null ? Doorway.outOf(room.id(), index) : Doorway.between(room.id(), beyond.id())));
        }
    }
}
