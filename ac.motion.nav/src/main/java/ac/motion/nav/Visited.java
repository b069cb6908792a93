package ac.motion.nav;

/**
 * The points and doorways that a search has got to. It is asked before a walk, when the height at which that will end is
 * not known, so heights are kept only roughly.
 */
final class Visited {
    private static final double POINTS_PER_METRE = 8;

    /** Heights are kept as layers of this many metres, and a question looks in the nearest two. */
    private static final float LAYER = 1;

    private static final long MIXER = 0x9E3779B97F4A7C15L;

    private final LongSet points;
    private final LongSet doorways;

    Visited() {
        points = new LongSet();
        doorways = new LongSet();
    }

    Visited(Visited other) {
        points = new LongSet(other.points);
        doorways = new LongSet(other.doorways);
    }

    /** Returns false if the search has been here before. */
    boolean add(Foothold at) {
        boolean isNew = !hasPoint(at.x(), at.y(), at.z());
        if (isNew) {
            points.add(mark(pointId(at.x(), at.y()), at.z()));
        }
        return isNew;
    }

    boolean hasPoint(double x, double y, float z) {
        return hasNear(points, pointId(x, y), z);
    }

    void addDoorway(long id, float z) {
        doorways.add(mark(id, z));
    }

    boolean hasDoorway(Doorway doorway, float z) {
        return hasNear(doorways, doorway.id(), Math.max(doorway.low(), Math.min(doorway.high(), z)));
    }

    private static boolean hasNear(LongSet marks, long id, float z) {
        return marks.contains(mark(id, z + LAYER / 2)) || marks.contains(mark(id, z - LAYER / 2));
    }

    private static long pointId(double x, double y) {
        return (Math.round(x * POINTS_PER_METRE) << 32) ^ Math.round(y * POINTS_PER_METRE);
    }

    private static long mark(long id, float z) {
        long mixed = id * MIXER;
        return (((mixed ^ (mixed >>> 32)) + (long) Math.floor(z / LAYER)) * MIXER) | 1;
    }
}
