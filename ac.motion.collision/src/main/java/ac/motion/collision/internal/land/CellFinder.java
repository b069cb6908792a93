package ac.motion.collision.internal.land;

import static ac.motion.collision.internal.geometry.Tolerance.EPSILON;

import ac.motion.api.asset.BuildingPortal;
import ac.motion.api.asset.Portal;
import ac.motion.api.space.CellId;
import ac.motion.collision.internal.geometry.Ball;
import ac.motion.collision.internal.geometry.Shift;
import ac.motion.collision.internal.geometry.Vec;
import java.util.List;

/** Finds the cells that some spheres are in, by following portals. Retail: {@code find_cell_list}. */
public final class CellFinder {
    private final Landscape landscape;
    private final CellList list;
    private final Vec scratch = new Vec();

    public CellFinder(Landscape landscape, CellList list) {
        this.landscape = landscape;
        this.list = list;
    }

    /** Fills the list from a cell and the first {@code count} spheres, which are given in its landblock. */
    public void find(int start, Ball[] balls, int count) {
        list.clear();
        if (CellId.isInterior(start)) {
            list.add(start);
        } else {
            addLand(start, balls, count);
        }
        if (landscape.cell(start) == null) {
            return;
        }
        for (int i = 0; i < list.size(); i++) {
            Cell cell = landscape.cell(list.id(i));
            if (cell instanceof Room room) {
                leave(room, start, balls, count);
            } else if (cell instanceof LandCell land) {
                Shell building = land.building();
                if (building != null) {
                    enter(building, balls, count);
                }
            }
        }
    }

    /** The listed cell that a point belongs to: the first room that holds it, else the last such land cell, or none. */
    public int home(int start, Vec point) {
        int home = CellId.NOWHERE;
        for (int i = 0; i < list.size(); i++) {
            int id = list.id(i);
            Cell cell = landscape.cell(id);
            if (cell instanceof Room room && room.contains(start, point)) {
                return id;
            }
            if (cell instanceof LandCell land
                    && land.contains(point.x + Shift.x(start, id), point.y + Shift.y(start, id))) {
                home = id;
            }
        }
        return home;
    }

    /** Whether the list has an interior cell. Retail: {@code hits_interior_cell}. */
    public boolean reachesIndoors() {
        for (int i = 0; i < list.size(); i++) {
            if (CellId.isInterior(list.id(i))) {
                return true;
            }
        }
        return false;
    }

    /** The first listed room that has no geometry, or {@link CellId#NOWHERE}. */
    public int missingRoom() {
        for (int i = 0; i < list.size(); i++) {
            if (CellId.isInterior(list.id(i)) && landscape.room(list.id(i)) == null) {
                return list.id(i);
            }
        }
        return CellId.NOWHERE;
    }

    private void addLand(int start, Ball[] balls, int count) {
        int next = 0;
        while (next < count && list.addLandAround(start, balls[next].x, balls[next].y, balls[next].radius)) {
            next++;
        }
    }

    private void enter(Shell building, Ball[] balls, int count) {
        List<BuildingPortal> portals = building.portals();
        for (int i = 0; i < portals.size(); i++) {
            BuildingPortal portal = portals.get(i);
            Room room = portal.matchingPortal() < 0 ? null : landscape.room(portal.cell());
            if (room != null) {
                addIfReached(room, balls, count);
            }
        }
    }

    private void leave(Room room, int start, Ball[] balls, int count) {
        boolean outside = false;
        List<Portal> portals = room.layout().portals();
        for (int i = 0; i < portals.size(); i++) {
            Portal portal = portals.get(i);
            Room next = portal.leadsOutside() ? null : landscape.room(portal.cell());
            if (next != null) {
                addIfReached(next, balls, count);
                continue;
            }
            for (int b = 0; b < count; b++) {
                Vec centre = room.space().pointIn(start, scratch.set(balls[b]));
                double outward = portal.plane().distance(centre.x, centre.y, centre.z);
                if (portal.leadsOutside()) {
                    outside |= Math.abs(outward) < balls[b].radius + EPSILON;
                } else if (outward > -(balls[b].radius + EPSILON)) {
                    list.add(portal.cell());
                }
            }
        }
        if (outside) {
            addLand(start, balls, count);
        }
    }

    private void addIfReached(Room room, Ball[] balls, int count) {
        for (int b = 0; b < count; b++) {
            if (room.isReachedBy(balls[b])) {
                list.add(room.id());
                return;
            }
        }
    }
}
