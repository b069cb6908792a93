package ac.motion.dat.internal.record;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A set of room shapes as stored. Interior cells pick one by its place in the list. */
public record EnvironmentRecord(List<Shape> shapes) {
    public static EnvironmentRecord read(int id, byte[] bytes) {
        RecordReader in = RecordReader.of(id, bytes);
        return in.finish(new EnvironmentRecord(in.list("shapes", 24, () -> Shape.read(in))));
    }

    Tree describe(Tree tree) {
        return tree.put("shapes", Tree.each(shapes, Shape::describe));
    }

    /** One room. Its portal polygons are by their index among the drawing polygons. Retail: {@code CCellStruct}. */
    public record Shape(
            List<Floats> vertices,
            int drawingPolygons,
            Map<Integer, List<Integer>> portalPolygons,
            BspNode cellTree,
            List<List<Integer>> physicsPolygons,
            BspNode physicsTree,
            int drawingNodes) {

        private static Shape read(RecordReader in) {
            in.skip(4); // its own index
            int drawingCount = in.i32();
            int physicsCount = in.i32();
            int portalCount = in.i32();
            List<Floats> vertices = Faces.vertices(in);
            List<List<Integer>> drawn = Faces.polygons(in, drawingCount, vertices.size());
            Map<Integer, List<Integer>> portals = new LinkedHashMap<>();
            for (int index : in.repeat("portals", portalCount, 2, () -> in.index("polygon", drawingCount))) {
                portals.put(index, drawn.get(index));
            }
            in.align();
            BspNode cellTree = BspNode.readCell(in);
            List<List<Integer>> polygons = Faces.polygons(in, physicsCount, vertices.size());
            BspNode physicsTree = BspNode.readPhysics(in, physicsCount);
            int drawingNodes = in.i32() != 0 ? BspNode.size(BspNode.readDrawing(in)) : 0;
            in.align();
            return new Shape(vertices, drawingCount, portals, cellTree, polygons, physicsTree, drawingNodes);
        }

        private Object describe() {
            return new Tree()
                    .put("vertices", Tree.each(vertices, Floats::describe))
                    .put("drawingPolygons", drawingPolygons)
                    .put("portalPolygons", Tree.byNumber(portalPolygons, corners -> corners))
                    .put("cellBsp", cellTree.describe())
                    .put("physicsPolygons", physicsPolygons)
                    .put("physicsBsp", physicsTree.describe())
                    .put("drawingBspNodes", drawingNodes)
                    .build();
        }
    }
}
