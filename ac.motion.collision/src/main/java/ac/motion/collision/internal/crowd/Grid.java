package ac.motion.collision.internal.crowd;

import ac.motion.api.collision.SquareGrid;
import java.util.Arrays;

/**
 * A circle around each listed body, seen from above, and 4 m squares in which to look them up. It only rules bodies out,
 * so nothing in it can change a result.
 */
final class Grid {
    /** A body that reaches farther than this from its origin is in no square, in metres. */
    private static final float MAX_REACH = 2;

    /** Covers the rounding of world coordinates to floats, in metres. */
    private static final float MARGIN = 0.015f;

    private static final float SQUARES_PER_METRE = 0.25f;

    /** Keeps every possible coordinate positive, so that a cast rounds it down. */
    private static final int FIRST_SQUARE = 1 << 20;

    // Each body has one row of this table. Lengths are the bits of floats, so that a row shares one cache line.
    private static final int X = 0;
    private static final int Y = 1;
    private static final int REACH = 2;
    private static final int ID = 3;
    private static final int ROW = 4;

    /** The players whom other players pass through are kept apart, so that a crowd of them costs each other nothing. */
    final SquareGrid peaceful = new SquareGrid();

    final SquareGrid others = new SquareGrid();

    private int[] rows = {};
    private float widest;
    private boolean anyPeaceful;

    /** Makes a row for a handle that is in no square. */
    void admit(int handle, int id) {
        if (handle * ROW >= rows.length) {
            rows = Arrays.copyOf(rows, (handle + handle / 2 + 8) * ROW);
        }
        rows[handle * ROW + ID] = id;
    }

    /** Moves a body's circle, and returns false if that is too wide to be in a square. */
    boolean put(int handle, double x, double y, float reach, boolean isPeaceful) {
        int row = handle * ROW;
        rows[row + X] = Float.floatToRawIntBits((float) x);
        rows[row + Y] = Float.floatToRawIntBits((float) y);
        rows[row + REACH] = Float.floatToRawIntBits(reach + MARGIN);
        if (!(reach <= MAX_REACH)) {
            remove(handle);
            return false;
        }
        if (reach > widest) {
            widest = reach;
        }
        anyPeaceful |= isPeaceful;
        (isPeaceful ? peaceful : others).put(handle, line(x), line(y));
        return true;
    }

    void remove(int handle) {
        peaceful.remove(handle);
        others.remove(handle);
    }

    /** Whether a peaceful player has ever been in a square. */
    boolean hasPeaceful() {
        return anyPeaceful;
    }

    /** Whether a body's circle meets another circle, and it is not the body with the id {@code except}. */
    boolean meets(int handle, float x, float y, float radius, int except) {
        int row = handle * ROW;
        float dx = Float.intBitsToFloat(rows[row + X]) - x;
        float dy = Float.intBitsToFloat(rows[row + Y]) - y;
        float reach = Float.intBitsToFloat(rows[row + REACH]) + radius;
        return dx * dx + dy * dy <= reach * reach && (rows[row + ID] != except || except == 0);
    }

    /** How far from a circle's rim the origin of a body in a square can be, if it meets the circle. */
    float widestReach() {
        return widest + 2 * MARGIN;
    }

    /** The column or row of squares at a world coordinate. */
    static int line(double coordinate) {
        return (int) (coordinate * SQUARES_PER_METRE + FIRST_SQUARE);
    }
}
