package ac.motion.dat.internal.record;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An interior cell as stored, with its shape by reference. Other cells are given by their numbers within the block. */
public record EnvCellRecord(
        int flags,
        int surfaces,
        int environment,
        int shape,
        Floats frame,
        List<Opening> openings,
        List<Integer> visible,
        List<PlacedBody> objects,
        @Nullable Integer restriction) {
    private static final int SEEN_OUTSIDE = 1;
    private static final int HAS_OBJECTS = 2;
    private static final int HAS_RESTRICTION = 8;
    private static final int FIRST_ENVIRONMENT = 0x0D000000;

    public static EnvCellRecord read(int id, byte[] bytes) {
        RecordReader in = RecordReader.of(id, bytes);
        int flags = in.i32();
        in.expectId(id);
        int surfaces = in.u8();
        int portals = in.u8();
        int visible = in.u16();
        in.skipArray("surfaces", surfaces, 2);
        return in.finish(new EnvCellRecord(
                flags,
                surfaces,
                FIRST_ENVIRONMENT + in.u16(),
                in.u16(),
                in.frame(),
                in.repeat("portals", portals, 8, () -> new Opening(in.u16(), in.u16(), in.u16(), in.i16())),
                in.repeat("visible cells", visible, 2, in::u16),
                (flags & HAS_OBJECTS) != 0 ? PlacedBody.readList(in) : List.of(),
                (flags & HAS_RESTRICTION) != 0 ? in.i32() : null));
    }

    public boolean seenOutside() {
        return (flags & SEEN_OUTSIDE) != 0;
    }

    Tree describe(Tree tree) {
        return tree.put("flags", flags)
                .put("surfaces", surfaces)
                .id("environment", environment)
                .put("shape", shape)
                .put("frame", frame)
                .put("portals", Tree.each(openings, Opening::describe))
                .put("visible", visible)
                .put("objects", PlacedBody.describe(objects))
                .id("restriction", restriction);
    }

    /** A portal. Its polygon is an index among the shape's drawing polygons. */
    public record Opening(int flags, int polygon, int otherCell, int otherPortal) {
        /** Whether the polygon's front is toward the cell that has this portal. */
        public boolean facesInward() {
            return (flags & 2) != 0;
        }

        public boolean leadsOutside() {
            return (flags & 4) != 0 || otherCell == 0xFFFF;
        }

        private Object describe() {
            return new Tree()
                    .put("flags", flags)
                    .put("polygon", polygon)
                    .put("otherCell", otherCell)
                    .put("otherPortal", otherPortal)
                    .build();
        }
    }
}
