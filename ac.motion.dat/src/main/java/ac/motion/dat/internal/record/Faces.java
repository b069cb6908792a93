package ac.motion.dat.internal.record;

import java.util.List;

/** Reads the vertices and polygons that meshes and rooms are made of. A polygon is the list of its vertices' indices. */
final class Faces {
    private static final int NO_FRONT_TEXTURE = 4;
    private static final int NO_BACK_TEXTURE = 8;
    private static final int OWN_BACK_SURFACE = 2;

    private Faces() {}

    static List<Floats> vertices(RecordReader in) {
        int type = in.i32();
        if (type != 1) {
            throw in.damage("its vertices are of the unknown type " + Integer.toUnsignedLong(type));
        }
        return in.list("vertices", 28, () -> vertex(in));
    }

    static List<List<Integer>> polygons(RecordReader in, int count, int vertexCount) {
        return in.repeat("polygons", count, 12, () -> polygon(in, vertexCount));
    }

    private static Floats vertex(RecordReader in) {
        in.skip(2); // its own index
        int textureCoordinates = in.u16();
        Floats position = in.floats(3);
        in.skip(12 + 8 * textureCoordinates); // the normal comes first
        return position;
    }

    private static List<Integer> polygon(RecordReader in, int vertexCount) {
        in.skip(2); // its own index
        int count = in.u8();
        int textureFlags = in.u8();
        int sides = in.i32();
        in.skip(4); // the front and back surfaces
        List<Integer> corners = in.repeat("corners", count, 2, () -> in.index("vertex", vertexCount));
        if ((textureFlags & NO_FRONT_TEXTURE) == 0) {
            in.skip(count);
        }
        if (sides == OWN_BACK_SURFACE && (textureFlags & NO_BACK_TEXTURE) == 0) {
            in.skip(count);
        }
        return corners;
    }
}
