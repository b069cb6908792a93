package ac.motion.dat.internal.record;

import ac.motion.api.space.CellId;
import java.util.List;
import java.util.Map;

/** A setup as stored, with meshes by id. There is a scale for each part, or none at all. */
public record SetupRecord(
        int flags,
        List<Integer> parts,
        List<Floats> scales,
        Map<Integer, Location> holdingLocations,
        Map<Integer, List<Floats>> placements,
        List<Floats> cylinders,
        List<Floats> spheres,
        Size size,
        int lights,
        int defaultAnimation,
        int defaultTable) {
    private static final int HAS_PARENTS = 1;
    private static final int HAS_SCALES = 2;
    private static final int FREE_HEADING = 4;

    /** A frame relative to a part. */
    public record Location(int part, Floats frame) {
        private Object describe() {
            return new Tree().put("part", part).put("frame", frame).build();
        }
    }

    /** The body's measurements, in metres. */
    public record Size(float height, float radius, float stepUp, float stepDown, Floats sortingSphere) {}

    public static SetupRecord read(int id, byte[] bytes) {
        RecordReader in = RecordReader.of(id, bytes);
        int flags = in.i32();
        List<Integer> parts = in.list("parts", 4, in::i32);
        in.skipArray("parents", (flags & HAS_PARENTS) != 0 ? parts.size() : 0, 4);
        List<Floats> scales = in.repeat("scales", (flags & HAS_SCALES) != 0 ? parts.size() : 0, 12, () -> in.floats(3));
        Map<Integer, Location> holding = in.map("holding locations", 32, () -> new Location(in.i32(), in.frame()));
        in.skipList("connection points", 36);
        Map<Integer, List<Floats>> placements = in.map("placements", 4, () -> pose(in, parts.size()));
        List<Floats> cylinders = in.list("cylinders", 20, () -> in.floats(5));
        List<Floats> spheres = in.list("spheres", 16, () -> in.floats(4));
        Size size = new Size(in.f32(), in.f32(), in.f32(), in.f32(), in.floats(4));
        in.skip(16); // the selection sphere
        int lights = in.skipList("lights", 48);
        int animation = in.i32();
        in.skip(4); // the default script
        int table = in.i32();
        in.skip(8); // the sound table and the script table
        return in.finish(new SetupRecord(
                flags, parts, scales, holding, placements, cylinders, spheres, size, lights, animation, table));
    }

    public boolean allowsFreeHeading() {
        return (flags & FREE_HEADING) != 0;
    }

    Tree describe(Tree tree) {
        return tree.put("flags", flags)
                .put("parts", Tree.each(parts, CellId::format))
                .put("defaultScale", Tree.each(scales, Floats::describe))
                .put("holdingLocations", Tree.byNumber(holdingLocations, Location::describe))
                .put("placementPart0", Tree.byNumber(placements, SetupRecord::firstPart))
                .put("cylinders", Tree.each(cylinders, Floats::describe))
                .put("spheres", Tree.each(spheres, Floats::describe))
                .put("height", size.height)
                .put("radius", size.radius)
                .put("stepUp", size.stepUp)
                .put("stepDown", size.stepDown)
                .put("sortingSphere", size.sortingSphere)
                .put("lights", lights)
                .id("defaultAnimation", defaultAnimation)
                .id("defaultMotionTable", defaultTable);
    }

    private static List<Floats> pose(RecordReader in, int partCount) {
        List<Floats> frames = in.repeat("part frames", partCount, RecordReader.FRAME_SIZE, in::frame);
        StoredHook.readList(in);
        return frames;
    }

    private static Object firstPart(List<Floats> pose) {
        return pose.isEmpty() ? List.of() : pose.get(0).describe();
    }
}
