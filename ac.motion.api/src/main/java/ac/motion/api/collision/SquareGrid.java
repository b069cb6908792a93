package ac.motion.api.collision;

import java.util.Arrays;

/**
 * Small numbers, each in one square of an endless grid. Moving one takes constant time, and allocates nothing once the
 * grid has seen its largest number. The caller decides how large a square is.
 *
 * <pre>{@code
 * for (int n = grid.first(column, row); n != SquareGrid.NONE; n = grid.next(n)) { ... }
 * }</pre>
 *
 * @since 0.2.0
 */
public final class SquareGrid {
    /** Ends the numbers of a square. */
    public static final int NONE = -1;

    private static final int ABSENT = -2;
    private static final int MIN_BITS = 4;
    private static final int MAX_BITS = 9;

    // Each number has one entry of four ints. Squares that are far apart may share a list, which runs through these.
    private static final int COLUMN = 0;
    private static final int ROW = 1;
    private static final int NEXT = 2;
    private static final int PREVIOUS = 3;
    private static final int ENTRY = 4;

    private int[] entries = {};
    private int bits = MIN_BITS;
    private int[] heads = emptyLists(MIN_BITS);

    /** An empty grid. */
    public SquareGrid() {}

    /** Puts a number, from 0 up, into a square, and tells whether it was not there already. */
    public boolean put(int number, int column, int row) {
        int entry = number * ENTRY;
        if (entry >= entries.length) {
            grow(number + number / 2 + 8);
        } else if (entries[entry + COLUMN] == column
                && entries[entry + ROW] == row
                && entries[entry + PREVIOUS] != ABSENT) {
            return false;
        }
        remove(number);
        entries[entry + COLUMN] = column;
        entries[entry + ROW] = row;
        link(number);
        return true;
    }

    /** Takes a number out of its square, if it is in one. */
    public void remove(int number) {
        int entry = number * ENTRY;
        if (entry >= entries.length || entries[entry + PREVIOUS] == ABSENT) {
            return;
        }
        int next = entries[entry + NEXT];
        int previous = entries[entry + PREVIOUS];
        if (next != NONE) {
            entries[next * ENTRY + PREVIOUS] = previous;
        }
        if (previous != NONE) {
            entries[previous * ENTRY + NEXT] = next;
        } else {
            heads[listOf(entries[entry + COLUMN], entries[entry + ROW])] = next;
        }
        entries[entry + PREVIOUS] = ABSENT;
    }

    /** The first number in a square, or {@link #NONE}. They come in no particular order. */
    public int first(int column, int row) {
        return firstFrom(heads[listOf(column, row)], column, row);
    }

    /** The number after this one in its square, or {@link #NONE}. */
    public int next(int number) {
        int entry = number * ENTRY;
        return firstFrom(entries[entry + NEXT], entries[entry + COLUMN], entries[entry + ROW]);
    }

    private int firstFrom(int start, int column, int row) {
        int number = start;
        while (number != NONE && (entries[number * ENTRY + COLUMN] != column || entries[number * ENTRY + ROW] != row)) {
            number = entries[number * ENTRY + NEXT];
        }
        return number;
    }

    private int listOf(int column, int row) {
        int mask = (1 << bits) - 1;
        return ((column & mask) << bits) | (row & mask);
    }

    private void link(int number) {
        int entry = number * ENTRY;
        int list = listOf(entries[entry + COLUMN], entries[entry + ROW]);
        int next = heads[list];
        entries[entry + PREVIOUS] = NONE;
        entries[entry + NEXT] = next;
        if (next != NONE) {
            entries[next * ENTRY + PREVIOUS] = number;
        }
        heads[list] = number;
    }

    /** Keeps a list or more for each number, so that a small grid stays small and a large one has short lists. */
    private void grow(int capacity) {
        int before = entries.length / ENTRY;
        entries = Arrays.copyOf(entries, capacity * ENTRY);
        while (bits < MAX_BITS && 1 << (2 * bits) < 2 * capacity) {
            bits++;
        }
        heads = emptyLists(bits);
        for (int number = 0; number < capacity; number++) {
            if (number >= before) {
                entries[number * ENTRY + PREVIOUS] = ABSENT;
            } else if (entries[number * ENTRY + PREVIOUS] != ABSENT) {
                link(number);
            }
        }
    }

    private static int[] emptyLists(int bits) {
        int[] lists = new int[1 << (2 * bits)];
        Arrays.fill(lists, NONE);
        return lists;
    }
}
