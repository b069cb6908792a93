package ac.motion.dat.internal.record;

import java.util.List;

/** A scene as stored. */
public record SceneRecord(List<Rule> rules) {
    public static SceneRecord read(int id, byte[] bytes) {
        RecordReader in = RecordReader.of(id, bytes);
        return in.finish(new SceneRecord(in.list("objects", 76, () -> Rule.read(in))));
    }

    Tree describe(Tree tree) {
        return tree.put("objects", Tree.each(rules, Rule::describe));
    }

    /** How one kind of object is scattered. The displacement, the scale and the slope are pairs. */
    public record Rule(
            PlacedBody base,
            float frequency,
            Floats displace,
            Floats scale,
            float maxRotation,
            Floats slope,
            int align,
            int orient,
            int weenie) {

        private static Rule read(RecordReader in) {
            return new Rule(
                    PlacedBody.read(in),
                    in.f32(),
                    in.floats(2),
                    in.floats(2),
                    in.f32(),
                    in.floats(2),
                    in.i32(),
                    in.i32(),
                    in.i32());
        }

        private Object describe() {
            return base.describe()
                    .put("frequency", frequency)
                    .put("displace", displace)
                    .put("scale", scale)
                    .put("maxRotation", maxRotation)
                    .put("slope", slope)
                    .put("align", align)
                    .put("orient", orient)
                    .put("weenie", weenie)
                    .build();
        }
    }
}
