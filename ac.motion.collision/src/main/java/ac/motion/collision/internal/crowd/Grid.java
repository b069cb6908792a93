package ac.motion.collision.internal.crowd;

import java.util.Arrays;

/**
 * A circle around each listed body, seen from above, and 4 m squares in which to look them up. The squares wrap around,
 * so far-apart bodies may share one. It only rules bodies out, so nothing in it can change a result.
 */
final class Grid {
    static final int NONE = -1;

    /** A body that reaches farther than this from its origin is in no square, in metres. */
    private static final float MAX_REACH = 2;

    /** Covers the rounding of world coordinates to floats, in metres. */
    private static final float MARGIN = 0.05f;

    private static final float SQUARES_PER_METRE = 0.25f;
    private static final int MIN_BITS = 4;
    private static final int MAX_BITS = 9;

    /** Keeps every possible coordinate positive, so that a cast rounds it down. */
    private static final int FIRST_SQUARE = 1 << 20;

    // Each body has one row of this table. Lengths are the bits of floats, so that a row shares one cache line.
    private static final int X = 0;
    private static final int Y = 1;
    private static final int REACH = 2;
    private static final int ID = 3;
    private static final int NEXT = 4;
    private static final int PREVIOUS = 5;
    private static final int SQUARE = 6;
    private static final int ROW = 8;

    private int[] rows = {};
    private int bits = MIN_BITS;
    private int[] firsts = emptySquares(MIN_BITS);
    private float widest;

    /** Makes a row for a handle that is in no square. */
    void admit(int handle, int id) {
        if (handle * ROW >= rows.length) {
            grow(2 * (handle + 8));
        }
        rows[handle * ROW + ID] = id;
    }

    /** Moves a body's circle, and returns false if that is too wide to be in a square. */
    boolean put(int handle, double x, double y, float reach) {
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
        int square = square(line(x), line(y));
        if (square != rows[row + SQUARE]) {
            remove(handle);
            link(handle, square);
        }
        return true;
    }

    void remove(int handle) {
        int row = handle * ROW;
        if (rows[row + SQUARE] == NONE) {
            return;
        }
        int next = rows[row + NEXT];
        int previous = rows[row + PREVIOUS];
        if (next != NONE) {
            rows[next * ROW + PREVIOUS] = previous;
        }
        if (previous != NONE) {
            rows[previous * ROW + NEXT] = next;
        } else {
            firsts[rows[row + SQUARE]] = next;
        }
        rows[row + SQUARE] = NONE;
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

    int first(int column, int line) {
        return firsts[square(column, line)];
    }

    int next(int handle) {
        return rows[handle * ROW + NEXT];
    }

    private int square(int column, int line) {
        int mask = (1 << bits) - 1;
        return ((column & mask) << bits) | (line & mask);
    }

    private void link(int handle, int square) {
        int next = firsts[square];
        rows[handle * ROW + SQUARE] = square;
        rows[handle * ROW + PREVIOUS] = NONE;
        rows[handle * ROW + NEXT] = next;
        if (next != NONE) {
            rows[next * ROW + PREVIOUS] = handle;
        }
        firsts[square] = handle;
    }

    /** Keeps a few squares for each body, so that a small world stays small and a large one sparse. */
    private void grow(int capacity) {
        int before = rows.length / ROW;
        rows = Arrays.copyOf(rows, capacity * ROW);
        while (bits < MAX_BITS && 1 << (2 * bits) < 4 * capacity) {
            bits++;
        }
        firsts = emptySquares(bits);
        for (int handle = 0; handle < capacity; handle++) {
            int row = handle * ROW;
            if (handle < before && rows[row + SQUARE] != NONE) {
                link(
                        handle,
                        square(line(Float.intBitsToFloat(rows[row + X])), line(Float.intBitsToFloat(rows[row + Y]))));
            } else {
                rows[row + SQUARE] = NONE;
            }
        }
    }

    private static int[] emptySquares(int bits) {
        int[] squares = new int[1 << (2 * bits)];
        Arrays.fill(squares, NONE);
        return squares;
    }
}
