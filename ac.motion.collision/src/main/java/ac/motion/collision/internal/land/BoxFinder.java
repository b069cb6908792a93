package ac.motion.collision.internal.land;

import static ac.motion.collision.internal.geometry.Tolerance.EPSILON;

import ac.motion.api.asset.Box;
import ac.motion.api.asset.BuildingPortal;
import ac.motion.api.asset.Plane;
import ac.motion.api.asset.Portal;
import ac.motion.api.asset.Sphere;
import ac.motion.api.space.CellId;
import ac.motion.collision.internal.geometry.Shift;
import ac.motion.collision.internal.geometry.Solid;
import ac.motion.collision.internal.geometry.Space;
import ac.motion.collision.internal.geometry.Vec;
import java.util.List;

/** Finds the cells that the boxes of a solid's parts are in. Retail: {@code find_bbox_cell_list}. */
final class BoxFinder {
    /** A box counts for no more than one landblock's width from its solid's origin, in metres. */
    private static final double MAX_OVERHANG = CellId.BLOCK_SIZE;

    private final Landscape landscape;
    private final CellList list;
    private final Bounds bounds = new Bounds();
    private final Space scratch = new Space();
    private final Vec point = new Vec();
    private boolean landAdded;

    BoxFinder(Landscape landscape, CellList list) {
        this.landscape = landscape;
        this.list = list;
    }

    void find(Solid solid, int home) {
        list.clear();
        list.add(home);
        landAdded = false;
        for (int i = 0; i < list.size(); i++) {
            Cell cell = landscape.cell(list.id(i));
            if (cell instanceof Room room) {
                leave(room, solid, home);
            } else if (cell instanceof LandCell land) {
                addLand(solid, home);
                Shell building = land.building();
                if (building != null) {
                    enter(building, solid);
                }
            }
        }
    }

    private void addLand(Solid solid, int home) {
        if (landAdded || solid.setup().partCount() == 0) {
            return;
        }
        landAdded = true;
        bounds.setEmpty().include(solid.part(0, scratch).pointOut(home, point.set(0, 0, 0)));
        for (int part = 0; part < solid.setup().partCount(); part++) {
            Box box = solid.setup().part(part).box();
            if (box != null) {
                bounds.include(box, solid.part(part, scratch), home, null);
            }
        }
        Vec origin = solid.pose(scratch).pointOut(home, point.set(0, 0, 0));
        double west = Shift.x(home, 0);
        double south = Shift.y(home, 0);
        int lastColumn = cellsTo(west + Math.min(bounds.most.x, origin.x + MAX_OVERHANG));
        int firstRow = cellsTo(south + Math.max(bounds.least.y, origin.y - MAX_OVERHANG));
        int lastRow = cellsTo(south + Math.min(bounds.most.y, origin.y + MAX_OVERHANG));
        for (int x = cellsTo(west + Math.max(bounds.least.x, origin.x - MAX_OVERHANG)); x <= lastColumn; x++) {
            for (int y = firstRow; y <= lastRow; y++) {
                list.add(CellId.outdoor(x, y));
            }
        }
    }

    private void leave(Room room, Solid solid, int home) {
        List<Portal> portals = room.layout().portals();
        for (int part = 0; part < solid.setup().partCount(); part++) {
            for (int i = 0; i < portals.size(); i++) {
                Portal portal = portals.get(i);
                if (!isBeyond(room, portal.plane(), 1, solid, part)) {
                    continue;
                }
                if (portal.leadsOutside()) {
                    addLand(solid, home);
                } else {
                    Room next = landscape.room(portal.cell());
                    if (next == null || reaches(next, solid, part)) {
                        list.add(portal.cell());
                    }
                }
            }
        }
    }

    private void enter(Shell building, Solid solid) {
        for (int i = 0; i < building.portals().size(); i++) {
            BuildingPortal way = building.portals().get(i);
            Room room = landscape.room(way.cell());
            int index = way.matchingPortal();
            if (room == null || index < 0 || index >= room.layout().portals().size()) {
                continue;
            }
            Plane plane = room.layout().portals().get(index).plane();
            for (int part = 0; part < solid.setup().partCount(); part++) {
                if (isBeyond(room, plane, -1, solid, part) && reaches(room, solid, part)) {
                    list.add(room.id());
                }
            }
        }
    }

    /** Whether some of a part is on the outer ({@code side} 1) or the inner (-1) side of one of a room's portals. */
    private boolean isBeyond(Room room, Plane portal, int side, Solid solid, int part) {
        Sphere ball = solid.setup().part(part).ball();
        if (ball == null) {
            return false;
        }
        solid.part(part, scratch).pointOut(room.id(), point.set(ball.x(), ball.y(), ball.z()));
        room.space().pointIn(room.id(), point);
        return side * portal.distance(point.x, point.y, point.z) >= -(ball.radius() + EPSILON)
                && measure(room, solid, part)
                && (side > 0 ? bounds.farthest(portal) : -bounds.nearest(portal)) >= -EPSILON;
    }

    private boolean reaches(Room room, Solid solid, int part) {
        List<Plane> volume = room.layout().volume();
        boolean reaches = measure(room, solid, part);
        for (int i = 0; reaches && i < volume.size(); i++) {
            reaches = bounds.farthest(volume.get(i)) >= -EPSILON;
        }
        return reaches;
    }

    /** Sets the bounds to a part's box in a room's frame, or returns false if it has no box. */
    private boolean measure(Room room, Solid solid, int part) {
        Box box = solid.setup().part(part).box();
        if (box != null) {
            bounds.setEmpty().include(box, solid.part(part, scratch), room.id(), room);
        }
        return box != null;
    }

    private static int cellsTo(double worldCoordinate) {
        return (int) Math.floor(worldCoordinate / LandCell.SIDE);
    }
}
