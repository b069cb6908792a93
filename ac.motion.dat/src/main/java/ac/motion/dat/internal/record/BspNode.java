package ac.motion.dat.internal.record;

import ac.motion.api.asset.PhysicsNode;
import ac.motion.api.space.CellId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A node of any of the three kinds of BSP tree, as stored. Only a physics leaf has {@code solid} and polygons. */
public record BspNode(
        String tag,
        @Nullable Floats plane,
        @Nullable Floats sphere,
        @Nullable BspNode positive,
        @Nullable BspNode negative,
        @Nullable Integer solid,
        List<Integer> polygons) {

    /** What a tree is for. That is not stored, yet decides the layout. */
    private enum Kind {
        PHYSICS,
        CELL,
        DRAWING
    }

    static BspNode readPhysics(RecordReader in, int polygonCount) {
        return read(in, Kind.PHYSICS, polygonCount, 1);
    }

    static BspNode readCell(RecordReader in) {
        return read(in, Kind.CELL, 0, 1);
    }

    static BspNode readDrawing(RecordReader in) {
        return read(in, Kind.DRAWING, 0, 1);
    }

    static int size(@Nullable BspNode node) {
        return node == null ? 0 : 1 + size(node.positive) + size(node.negative);
    }

    Object describe() {
        Tree tree = new Tree().put("tag", tag);
        if (solid != null) {
            // The sphere of a leaf without polygons is uninitialised memory.
            return tree.put("solid", solid)
                    .put("sphere", polygons.isEmpty() ? null : sphere)
                    .put("polys", polygons)
                    .build();
        }
        return tree.put("plane", plane)
                .put("sphere", sphere)
                .put("pos", positive == null ? null : positive.describe())
                .put("neg", negative == null ? null : negative.describe())
                .build();
    }

    private static BspNode read(RecordReader in, Kind kind, int polygonCount, int depth) {
        if (depth > PhysicsNode.MAX_DEPTH) {
            throw in.damage("a tree is more than " + PhysicsNode.MAX_DEPTH + " levels deep");
        }
        in.allot("tree nodes", 1, 8);
        String tag = tag(in.i32());
        if (tag.equals("LEAF")) {
            return leaf(in, kind, polygonCount);
        }
        Floats plane = in.floats(4);
        boolean portal = tag.equals("PORT");
        boolean both = portal || tag.equals("BPnN") || tag.equals("BPIN");
        boolean hasPositive = both || tag.equals("BPnn") || tag.equals("BPIn");
        boolean hasNegative = both || tag.equals("BpnN") || tag.equals("BpIN");
        BspNode positive = hasPositive ? read(in, kind, polygonCount, depth + 1) : null;
        BspNode negative = hasNegative ? read(in, kind, polygonCount, depth + 1) : null;
        return new BspNode(tag, plane, afterChildren(in, kind, portal), positive, negative, null, List.of());
    }

    private static BspNode leaf(RecordReader in, Kind kind, int polygonCount) {
        in.skip(4); // its own index
        if (kind != Kind.PHYSICS) {
            return new BspNode("LEAF", null, null, null, null, null, List.of());
        }
        int solid = in.i32();
        Floats sphere = in.floats(4);
        List<Integer> polygons = in.list("polygons", 2, () -> in.index("polygon", polygonCount));
        return new BspNode("LEAF", null, sphere, null, null, solid, polygons);
    }

    /** Reads the rest of an inner node, and gives its sphere if it has one. */
    private static @Nullable Floats afterChildren(RecordReader in, Kind kind, boolean portal) {
        if (kind == Kind.CELL || (kind == Kind.PHYSICS && portal)) {
            return null;
        }
        Floats sphere = in.floats(4);
        if (kind == Kind.DRAWING) {
            int polygons = in.i32();
            int portals = portal ? in.i32() : 0;
            in.skipArray("polygons", polygons, 2);
            in.skipArray("portals", portals, 4);
        }
        return sphere;
    }

    /** The tag's four letters, or its number if they are not letters. */
    private static String tag(int value) {
        char[] letters = new char[Integer.BYTES];
        for (int i = 0; i < letters.length; i++) {
            letters[i] = (char) ((value >>> (24 - 8 * i)) & 0xFF);
            if (letters[i] < 'A' || letters[i] > 'z') {
                return CellId.format(value);
            }
        }
        return new String(letters);
    }
}
