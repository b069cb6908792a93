package ac.motion.cli.check;

import ac.motion.api.asset.InteriorCell;
import ac.motion.api.asset.Landblock;
import ac.motion.api.asset.PhysicsNode;
import ac.motion.api.asset.Polygon;
import ac.motion.api.space.CellId;
import ac.motion.api.space.FrameView;
import ac.motion.api.space.Position;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/** Places just above the ground or a floor, where a body can be expected to stand. */
final class StandingSpots {
    private static final float CLEARANCE = 0.05f;

    /** The upward part of a floor's normal is at least this. */
    private static final float LEVEL_ENOUGH = 0.7f;

    private static final int FIRST_WATER = 16;
    private static final int LAST_WATER = 20;

    private StandingSpots() {}

    /** The inner vertices of the terrain, where its height needs no interpolation. */
    static List<Position> on(Landblock block) {
        List<Position> spots = new ArrayList<>();
        for (int i = 1; i < Landblock.VERTICES_ACROSS - 1; i++) {
            for (int j = 1; j < Landblock.VERTICES_ACROSS - 1; j++) {
                spots.add(Position.outdoors(
                        block.id(), i * CellId.CELL_SIZE, j * CellId.CELL_SIZE, block.height(i, j) + CLEARANCE, 0));
            }
        }
        return spots;
    }

    /** No body can be placed on such a landblock. */
    static boolean isAllWater(Landblock block) {
        for (int i = 0; i < Landblock.VERTICES_ACROSS; i++) {
            for (int j = 0; j < Landblock.VERTICES_ACROSS; j++) {
                int type = (block.terrain(i, j) >> 2) & 31;
                if (type < FIRST_WATER || type > LAST_WATER) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The middle of each polygon that faces up. */
    static List<Position> in(InteriorCell cell) {
        List<Position> spots = new ArrayList<>();
        addFloors(cell, cell.physicsTree(), spots);
        return spots.stream().distinct().toList();
    }

    private static void addFloors(InteriorCell cell, PhysicsNode node, List<Position> spots) {
        if (!node.isLeaf()) {
            addFloors(cell, node.positive(), spots);
            addFloors(cell, node.negative(), spots);
            return;
        }
        FrameView frame = cell.frame();
        for (Polygon polygon : node.polygons()) {
            Vector3f normal = frame.fromOwnAxes(
                    polygon.plane().x(), polygon.plane().y(), polygon.plane().z(), new Vector3f());
            Vector3f spot = middleOf(polygon);
            frame.fromOwnAxes(spot.x, spot.y, spot.z, spot).add(frame.x(), frame.y(), frame.z() + CLEARANCE);
            if (normal.z >= LEVEL_ENOUGH && spot.length() < Position.MAX_COORDINATE) {
                spots.add(Position.of(cell.id(), spot.x, spot.y, spot.z, 0));
            }
        }
    }

    private static Vector3f middleOf(Polygon polygon) {
        Vector3f sum = new Vector3f();
        for (int corner = 0; corner < polygon.cornerCount(); corner++) {
            sum.add(polygon.x(corner), polygon.y(corner), polygon.z(corner));
        }
        return sum.div(polygon.cornerCount());
    }
}
