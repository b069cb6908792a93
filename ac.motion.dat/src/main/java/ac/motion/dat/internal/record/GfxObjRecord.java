package ac.motion.dat.internal.record;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A mesh as stored. Of what is only drawn, it keeps the corners, the size of the tree and the sphere at its root. */
public record GfxObjRecord(
        int flags,
        List<Floats> vertices,
        List<List<Integer>> physicsPolygons,
        @Nullable BspNode physicsTree,
        List<List<Integer>> drawingPolygons,
        int drawingNodes,
        @Nullable Floats drawingSphere,
        @Nullable Integer degrade) {
    private static final int HAS_PHYSICS = 1;
    private static final int HAS_DRAWING = 2;
    private static final int HAS_DEGRADE = 8;

    public static GfxObjRecord read(int id, byte[] bytes) {
        RecordReader in = RecordReader.of(id, bytes);
        int flags = in.i32();
        in.skipArray("surfaces", in.varint(), 4);
        List<Floats> vertices = Faces.vertices(in);
        boolean physics = (flags & HAS_PHYSICS) != 0;
        List<List<Integer>> polygons = Faces.polygons(in, physics ? in.varint() : 0, vertices.size());
        BspNode physicsTree = physics ? BspNode.readPhysics(in, polygons.size()) : null;
        in.skip(12); // the centre by which it is sorted for drawing
        boolean drawing = (flags & HAS_DRAWING) != 0;
        List<List<Integer>> drawn = Faces.polygons(in, drawing ? in.varint() : 0, vertices.size());
        BspNode drawingTree = drawing ? BspNode.readDrawing(in) : null;
        return in.finish(new GfxObjRecord(
                flags,
                vertices,
                polygons,
                physicsTree,
                drawn,
                BspNode.size(drawingTree),
                drawingTree == null ? null : drawingTree.sphere(),
                (flags & HAS_DEGRADE) != 0 ? in.i32() : null));
    }

    Tree describe(Tree tree) {
        return tree.put("flags", flags)
                .put("vertices", Tree.each(vertices, Floats::describe))
                .put("physicsPolygons", physicsPolygons)
                .put("physicsBsp", physicsTree == null ? null : physicsTree.describe())
                .put("drawingPolygons", drawingPolygons.size())
                .put("drawingBspNodes", drawingNodes)
                .put("drawingSphere", drawingSphere)
                .id("degrade", degrade);
    }
}
