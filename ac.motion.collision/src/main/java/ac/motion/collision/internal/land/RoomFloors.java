package ac.motion.collision.internal.land;

import static ac.motion.collision.internal.geometry.LevelFloor.SKIN;

import ac.motion.api.asset.Plane;
import ac.motion.api.asset.Polygon;
import ac.motion.api.asset.Portal;
import ac.motion.collision.internal.geometry.LevelFloor;
import ac.motion.collision.internal.geometry.Space;
import ac.motion.collision.internal.geometry.Vec;
import java.util.ArrayList;
import java.util.List;

/** Picks the level floors of a room on which a body, clear of the edges, is in that room and reaches no other cell. */
final class RoomFloors {
    private RoomFloors() {}

    static LevelFloor[] of(Room room, Block block) {
        List<LevelFloor> own = new ArrayList<>();
        Vec up = room.space().up();
        if (up.x == 0 && up.y == 0 && up.z == 1 && !room.layout().portals().isEmpty()) {
            for (LevelFloor floor : room.tree().levelFloors()) {
                if (floor.headroom() > 0 && isInside(floor, room) && isApartFromNeighbours(floor, room, block)) {
                    own.add(floor);
                }
            }
        }
        return own.toArray(new LevelFloor[0]);
    }

    private static boolean isInside(LevelFloor floor, Room room) {
        for (Plane side : room.layout().volume()) {
            if (!isBehind(floor, room.space(), side.flipped(), room.space())) {
                return false;
            }
        }
        return true;
    }

    private static boolean isApartFromNeighbours(LevelFloor floor, Room room, Block block) {
        for (Portal portal : room.layout().portals()) {
            Room next = portal.leadsOutside() ? null : block.room(portal.cell());
            boolean apart = false;
            for (Plane plane :
                    next == null ? List.of(portal.plane()) : next.layout().volume()) {
                Space space = next == null ? room.space() : next.space();
                apart = apart
                        || (Math.abs(space.up().dot(plane)) < 1e-4 && isBehind(floor, room.space(), plane, space));
            }
            if (!apart) {
                return false;
            }
        }
        return true;
    }

    /** Whether all of a floor, and the headroom over it, is on the negative side of a plane of some space. */
    private static boolean isBehind(LevelFloor floor, Space floorSpace, Plane plane, Space planeSpace) {
        Polygon polygon = floor.polygon();
        Vec point = new Vec();
        for (int i = 0; i < 2 * polygon.cornerCount(); i++) {
            point.set(polygon.x(i / 2), polygon.y(i / 2), floor.height() + (i % 2) * floor.headroom());
            planeSpace.pointIn(0, floorSpace.pointOut(0, point));
            if (plane.distance(point.x, point.y, point.z) > SKIN) {
                return false;
            }
        }
        return true;
    }
}
