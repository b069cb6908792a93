package ac.motion.nav;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The points and doorways that a search has got to. It is asked before a walk, when the height at which that will end is
 * not known, so heights are kept only as storeys.
 */
final class Visited {
    private static final double POINTS_PER_METRE = 8;
    private static final float STOREY = 1;

    private final Set<Mark> points;
    private final Set<Mark> doorways;

    Visited() {
        points = new HashSet<>();
        doorways = new HashSet<>();
    }

    Visited(Visited other) {
        points = new HashSet<>(other.points);
        doorways = new HashSet<>(other.doorways);
    }

    /** Returns false if the search has been to this spot before. */
    boolean add(Foothold spot) {
        return !hasPoint(spot.x(), spot.y(), spot.z())
                && points.add(new Mark(pointId(spot.x(), spot.y()), storey(spot.z())));
    }

    boolean hasPoint(double x, double y, float z) {
        return hasNear(points, pointId(x, y), z);
    }

    void addDoorway(long id, float z) {
        doorways.add(new Mark(id, storey(z)));
    }

    boolean hasDoorway(Doorway doorway, float z) {
        return hasNear(doorways, doorway.id(), Math.max(doorway.low(), Math.min(doorway.high(), z)));
    }

    /** Looks in the two storeys that are nearest to a height. */
    private static boolean hasNear(Set<Mark> marks, long id, float z) {
        return marks.contains(new Mark(id, storey(z + STOREY / 2)))
                || marks.contains(new Mark(id, storey(z - STOREY / 2)));
    }

    private static long pointId(double x, double y) {
        return (Math.round(x * POINTS_PER_METRE) << 32) ^ Math.round(y * POINTS_PER_METRE);
    }

    private static int storey(float z) {
        return (int) Math.floor(z / STOREY);
    }

    private record Mark(long id, int storey) {
        /** The two halves of an id are alike, and would cancel in the usual hash. */
        @Override
        public int hashCode() {
            return Long.hashCode((id + storey) * 0x9E3779B97F4A7C15L);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Mark that && id == that.id && storey == that.storey;
        }
    }
}
