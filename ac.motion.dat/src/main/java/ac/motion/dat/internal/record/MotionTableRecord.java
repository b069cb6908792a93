package ac.motion.dat.internal.record;

import ac.motion.api.space.CellId;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A motion table as stored, with animations by id. Links are by the key that they leave, then the command entered. */
public record MotionTableRecord(
        int defaultStyle,
        Map<Integer, Integer> styleDefaults,
        Map<Integer, Motion> cycles,
        Map<Integer, Motion> modifiers,
        Map<Integer, Map<Integer, Motion>> links) {

    public static MotionTableRecord read(int id, byte[] bytes) {
        RecordReader in = RecordReader.of(id, bytes);
        return in.finish(new MotionTableRecord(
                in.i32(),
                in.map("styles", 4, in::i32),
                motions(in, "cycles"),
                motions(in, "modifiers"),
                in.map("link groups", 4, () -> motions(in, "links"))));
    }

    Tree describe(Tree tree) {
        return tree.id("defaultStyle", defaultStyle)
                .put("styleDefaults", Tree.byId(styleDefaults, CellId::format))
                .put("cycles", Tree.byId(cycles, Motion::describe))
                .put("modifiers", Tree.byId(modifiers, Motion::describe))
                .put("links", Tree.byId(links, group -> Tree.byId(group, Motion::describe)));
    }

    private static Map<Integer, Motion> motions(RecordReader in, String what) {
        return in.map(what, 4, () -> Motion.read(in));
    }

    /** One cycle, modifier or link. */
    public record Motion(
            int bits,
            List<Range> ranges,
            @Nullable Floats velocity,
            @Nullable Floats omega) {
        private static final int HAS_VELOCITY = 1;
        private static final int HAS_OMEGA = 2;

        private static Motion read(RecordReader in) {
            int count = in.u8();
            int bits = in.u8();
            int present = in.u8();
            in.skip(1);
            return new Motion(
                    bits,
                    in.repeat("animations", count, 16, () -> new Range(in.i32(), in.i32(), in.i32(), in.f32())),
                    (present & HAS_VELOCITY) != 0 ? in.floats(3) : null,
                    (present & HAS_OMEGA) != 0 ? in.floats(3) : null);
        }

        public boolean clearsModifiers() {
            return (bits & 1) != 0;
        }

        public boolean onlyFromDefault() {
            return (bits & 2) != 0;
        }

        private Object describe() {
            return new Tree()
                    .put("bits", bits)
                    .put("anims", Tree.each(ranges, Range::describe))
                    .put("velocity", velocity)
                    .put("omega", omega)
                    .build();
        }
    }

    /** Some frames of an animation, and their rate in frames a second. */
    public record Range(int animation, int low, int high, float rate) {
        private Object describe() {
            return List.of(CellId.format(animation), low, high, Tree.number(rate));
        }
    }
}
