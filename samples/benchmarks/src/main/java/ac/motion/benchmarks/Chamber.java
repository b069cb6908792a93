package ac.motion.benchmarks;

import ac.motion.api.asset.InteriorCell;
import ac.motion.api.asset.PhysicsNode;
import ac.motion.api.asset.Plane;
import ac.motion.api.asset.Polygon;
import ac.motion.api.asset.Portal;
import ac.motion.api.asset.Sphere;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/** One cell of a generated dungeon: a box whose floor may slope, with an opening in any of its four sides. */
final class Chamber {
    final int id;
    final InteriorCell.Builder cell;

    /** The corners of the floor, anticlockwise from above. Side i runs from corner i to the next. */
    private final Vector3f[] floor;

    private final float height;
    private final Opening[] openings = new Opening[4];

    Chamber(int id, float height, Vector3f... floor) {
        this.id = id;
        this.height = height;
        this.floor = floor;
        cell = InteriorCell.builder(id);
    }

    Vector3f middle() {
        return floor[0].lerp(floor[2], 0.5f, new Vector3f());
    }

    /** The point of the floor that is a share of the way along a side. */
    Vector3f along(int side, float share) {
        return floor[side].lerp(floor[(side + 1) % 4], share, new Vector3f());
    }

    boolean isOpenAt(int side) {
        return openings[side] != null;
    }

    /** Opens a side between two shares of its length, up to a height, into another chamber. */
    void open(int side, float from, float to, float top, Chamber beyond) {
        openings[side] = new Opening(from, to, top, beyond.id);
        cell.addVisibleCell(beyond.id);
    }

    InteriorCell build() {
        Sphere bounds = Sphere.of(middle().x, middle().y, middle().z, floor[0].distance(floor[2]) / 2 + height);
        List<Plane> volume = new ArrayList<>();
        List<List<Polygon>> faces = new ArrayList<>();
        faces.add(List.of(quad(floor[0], floor[1], floor[2], floor[3])));
        faces.add(
                List.of(quad(up(floor[3], height), up(floor[2], height), up(floor[1], height), up(floor[0], height))));
        faces.forEach(face -> volume.add(face.get(0).plane()));
        for (int side = 0; side < 4; side++) {
            Polygon whole = wall(side, 0, 1, 0);
            Opening opening = openings[side];
            volume.add(whole.plane());
            faces.add(opening == null ? List.of(whole) : wallsAround(side, opening));
            if (opening != null) {
                cell.addPortal(Portal.toCell(whole.plane().flipped(), opening.beyond()));
            }
        }
        PhysicsNode tree = PhysicsNode.EMPTY;
        for (int i = 0; i < volume.size(); i++) {
            tree = PhysicsNode.split(bounds, volume.get(i), tree, PhysicsNode.leaf(bounds, false, faces.get(i)));
        }
        return cell.volume(volume).physicsTree(tree).build();
    }

    private List<Polygon> wallsAround(int side, Opening opening) {
        return opening.from() == 0
                ? List.of()
                : List.of(
                        wall(side, 0, opening.from(), 0),
                        wall(side, opening.to(), 1, 0),
                        wall(side, opening.from(), opening.to(), opening.top()));
    }

    private Polygon wall(int side, float from, float to, float bottom) {
        Vector3f start = along(side, from);
        Vector3f end = along(side, to);
        return quad(up(start, bottom), up(start, height), up(end, height), up(end, bottom));
    }

    private static Vector3f up(Vector3f point, float metres) {
        return new Vector3f(point).add(0, 0, metres);
    }

    private static Polygon quad(Vector3f a, Vector3f b, Vector3f c, Vector3f d) {
        return Polygon.of(a.x, a.y, a.z, b.x, b.y, b.z, c.x, c.y, c.z, d.x, d.y, d.z);
    }

    private record Opening(float from, float to, float top, int beyond) {}
}
