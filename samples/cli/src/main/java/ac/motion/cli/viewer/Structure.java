package ac.motion.cli.viewer;

import ac.motion.api.asset.PhysicsNode;
import ac.motion.api.asset.Polygon;
import ac.motion.api.asset.Setup;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Frame;
import ac.motion.api.space.FrameView;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.joml.Vector3f;

/** One room, building or prop: what bodies collide with, in centimetres. A face is x, y and z of each corner, with x and
 * y from the structure's origin. A round is x, y, z, a radius and a height, which is 0 for a sphere. */
final class Structure {
    /** A face whose normal has less z than this is too steep to walk on. */
    private static final float WALKABLE = 0.66f;

    /** Outdoors, what starts more than this many metres up is overhead, as a roof or a lintel is. */
    private static final float HEADROOM = 2;

    private final int landblock;
    private final FrameView frame;
    private final boolean indoors;
    // A tree lists a face once for every leaf that it touches.
    private final Set<List<Integer>> floors = new LinkedHashSet<>();
    private final Set<List<Integer>> walls = new LinkedHashSet<>();
    private final Set<List<Integer>> overhead = new LinkedHashSet<>();
    private final Set<List<Integer>> rounds = new LinkedHashSet<>();
    private double reach;

    /** An empty structure that stands at a frame in a landblock. */
    Structure(int landblock, FrameView frame, boolean indoors) {
        this.landblock = landblock;
        this.frame = frame;
        this.indoors = indoors;
    }

    boolean isEmpty() {
        return floors.isEmpty() && walls.isEmpty() && overhead.isEmpty() && rounds.isEmpty();
    }

    void addRoom(PhysicsNode tree) {
        addFaces(tree, frame, 1);
    }

    void addBody(Setup setup) {
        if (setup.hasPhysicsTree()) {
            for (int part = 0; part < setup.partCount(); part++) {
                addPart(setup, part);
            }
        } else if (!setup.cylinders().isEmpty()) {
            setup.cylinders()
                    .forEach(round -> addRound(round.x(), round.y(), round.z(), round.radius(), round.height()));
        } else {
            setup.spheres().forEach(round -> addRound(round.x(), round.y(), round.z(), round.radius(), 0));
        }
    }

    private void addPart(Setup setup, int part) {
        PhysicsNode tree = setup.part(part).physicsTree();
        FrameView resting = setup.placementFrame(Setup.RESTING, part);
        if (tree != null) {
            FrameView placed =
                    resting == null ? frame : new Frame().setFrame(frame).combine(resting);
            addFaces(tree, placed, setup.partScale(part).z());
        }
    }

    private void addRound(float x, float y, float z, float radius, float height) {
        Vector3f centre = frame.fromOwnAxes(x, y, z, new Vector3f());
        rounds.add(List.of(
                centimetres(centre.x),
                centimetres(centre.y),
                centimetres(frame.z() + centre.z),
                centimetres(radius),
                centimetres(height)));
        reach = Math.max(reach, centre.length() + radius);
    }

    private void addFaces(PhysicsNode node, FrameView placed, float scale) {
        if (node.isLeaf()) {
            node.polygons().forEach(face -> addFace(face, placed, scale));
        } else {
            addFaces(node.positive(), placed, scale);
            addFaces(node.negative(), placed, scale);
        }
    }

    private void addFace(Polygon face, FrameView placed, float scale) {
        Vector3f point = new Vector3f();
        float up = placed.fromOwnAxes(
                        face.plane().x(), face.plane().y(), face.plane().z(), point)
                .z;
        float low = Float.POSITIVE_INFINITY;
        List<Integer> row = new ArrayList<>();
        for (int corner = 0; corner < face.cornerCount(); corner++) {
            placed.fromOwnAxes(scale * face.x(corner), scale * face.y(corner), scale * face.z(corner), point)
                    .add(placed.x() - frame.x(), placed.y() - frame.y(), placed.z());
            low = Math.min(low, point.z);
            row.add(centimetres(point.x));
            row.add(centimetres(point.y));
            row.add(centimetres(point.z));
            reach = Math.max(reach, Math.hypot(point.x, point.y));
        }
        if (up > -WALKABLE && (indoors || low < frame.z() + HEADROOM)) {
            (up >= WALKABLE ? floors : walls).add(row);
        } else if (!indoors) {
            overhead.add(row);
        }
    }

    private static int centimetres(float metres) {
        return Math.round(metres * 100);
    }

    void write(JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeNumberField("x", (double) CellId.BLOCK_SIZE * CellId.blockX(landblock) + frame.x());
        json.writeNumberField("y", (double) CellId.BLOCK_SIZE * CellId.blockY(landblock) + frame.y());
        json.writeNumberField("reach", (int) Math.ceil(reach));
        json.writeBooleanField("indoors", indoors);
        write("floors", floors, json);
        write("walls", walls, json);
        write("overhead", overhead, json);
        write("rounds", rounds, json);
        json.writeEndObject();
    }

    private static void write(String field, Set<List<Integer>> rows, JsonGenerator json) throws IOException {
        json.writeArrayFieldStart(field);
        for (List<Integer> row : rows) {
            json.writeArray(row.stream().mapToInt(Integer::intValue).toArray(), 0, row.size());
        }
        json.writeEndArray();
    }
}
