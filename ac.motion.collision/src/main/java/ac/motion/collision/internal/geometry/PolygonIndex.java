package ac.motion.collision.internal.geometry;

import ac.motion.api.asset.Polygon;
import java.util.List;

/**
 * Says in a few steps which of a tree's polygons are near a sphere. A set of polygons is the bits of a {@code long}; in a
 * tree of more than 64, neighbours share a bit. Each axis is cut into slices, and each slice knows the polygons that
 * begin before its end and those that end after its beginning.
 */
public final class PolygonIndex {
    /** The set of every polygon. */
    public static final long ALL = -1;

    static final PolygonIndex EMPTY = new PolygonIndex(List.of());

    private static final int SLICES = 16;

    /** Covers rounding, in the tree's units. */
    private static final double MARGIN = 0.002;

    private final Polygon[] polygons;
    private final int perBit;
    private final Axis x;
    private final Axis y;
    private final Axis z;

    PolygonIndex(List<Polygon> numbered) {
        polygons = numbered.toArray(new Polygon[0]);
        perBit = Math.max(1, (polygons.length + Long.SIZE - 1) / Long.SIZE);
        x = new Axis(0);
        y = new Axis(1);
        z = new Axis(2);
    }

    /** A set that has every polygon whose box meets a sphere's, and perhaps others. */
    public long near(Ball ball) {
        return x.near(ball.x, ball.radius) & y.near(ball.y, ball.radius) & z.near(ball.z, ball.radius);
    }

    /** The polygons that a sphere touches, or would if it were {@link Tolerance#HAIR} larger. */
    public long touching(Ball ball) {
        long found = 0;
        for (long rest = near(ball); rest != 0; rest &= rest - 1) {
            int first = Long.numberOfTrailingZeros(rest) * perBit;
            for (int i = first; i < Math.min(first + perBit, polygons.length); i++) {
                if (Polygons.touches(polygons[i], ball, ball.radius + Tolerance.HAIR)) {
                    found |= Long.lowestOneBit(rest);
                    break;
                }
            }
        }
        return found;
    }

    /** One of the eight corners of a box around all the polygons. */
    public Vec boxCorner(int corner, Vec dest) {
        return polygons.length == 0
                ? dest.set(0, 0, 0)
                : dest.set(x.end(corner & 1), y.end(corner & 2), z.end(corner & 4));
    }

    Polygon[] all() {
        return polygons;
    }

    long setOf(int number) {
        return 1L << (number / perBit);
    }

    /** How far a polygon's corners are from its plane, in which it is tested. */
    static double bend(Polygon polygon) {
        double most = 0;
        for (int i = 0; i < polygon.cornerCount(); i++) {
            most = Math.max(most, Math.abs(polygon.plane().distance(polygon.x(i), polygon.y(i), polygon.z(i))));
        }
        return most;
    }

    private static float coordinate(Polygon polygon, int corner, int axis) {
        return switch (axis) {
            case 0 -> polygon.x(corner);
            case 1 -> polygon.y(corner);
            default -> polygon.z(corner);
        };
    }

    private final class Axis {
        private final long[] begun = new long[SLICES];
        private final long[] unfinished = new long[SLICES];
        private final double start;
        private final double slicesPerUnit;
        private double least = Double.MAX_VALUE;
        private double most = -Double.MAX_VALUE;

        Axis(int axis) {
            double[] lows = new double[polygons.length];
            double[] highs = new double[polygons.length];
            for (int i = 0; i < polygons.length; i++) {
                double pad = bend(polygons[i]) + MARGIN;
                lows[i] = Double.MAX_VALUE;
                highs[i] = -Double.MAX_VALUE;
                for (int corner = 0; corner < polygons[i].cornerCount(); corner++) {
                    lows[i] = Math.min(lows[i], coordinate(polygons[i], corner, axis) - pad);
                    highs[i] = Math.max(highs[i], coordinate(polygons[i], corner, axis) + pad);
                }
                least = Math.min(least, lows[i]);
                most = Math.max(most, highs[i]);
            }
            // The first and the last slice lie outside every polygon.
            slicesPerUnit = (SLICES - 2) / (most - least + MARGIN);
            start = least - 1 / slicesPerUnit - MARGIN / 2;
            for (int i = 0; i < polygons.length; i++) {
                begun[sliceAt(lows[i])] |= setOf(i);
                unfinished[sliceAt(highs[i])] |= setOf(i);
            }
            for (int slice = 1; slice < SLICES; slice++) {
                begun[slice] |= begun[slice - 1];
                unfinished[SLICES - 1 - slice] |= unfinished[SLICES - slice];
            }
        }

        long near(double centre, double radius) {
            return begun[sliceAt(centre + radius)] & unfinished[sliceAt(centre - radius)];
        }

        double end(int upper) {
            return upper == 0 ? least : most;
        }

        private int sliceAt(double at) {
            return Math.max(0, Math.min(SLICES - 1, (int) ((at - start) * slicesPerUnit)));
        }
    }
}
