package ac.motion.collision.internal.crowd;

import ac.motion.collision.internal.land.Cell;
import java.util.ArrayDeque;
import java.util.Arrays;

/** A body's places in its second and further cells. Few bodies have any at one time, so these are lent out. */
final class Seats {
    Cell[] cells = new Cell[3];
    int[] indices = new int[3];

    void set(int seat, Cell cell, int index) {
        if (seat == cells.length) {
            cells = Arrays.copyOf(cells, 2 * seat);
            indices = Arrays.copyOf(indices, 2 * seat);
        }
        cells[seat] = cell;
        indices[seat] = index;
    }

    /** The seats that are not in use. It keeps enough that a steady tick need not make any. */
    static final class Stock {
        private static final int ALL_UP_TO = 256;
        private static final int THEN_ONE_IN = 6;

        private final ArrayDeque<Seats> spare = new ArrayDeque<>();
        private int made;

        void provideFor(int bodies) {
            while (made < Math.min(bodies, ALL_UP_TO + bodies / THEN_ONE_IN)) {
                spare.push(new Seats());
                made++;
            }
        }

        Seats lend() {
            if (spare.isEmpty()) {
                made++;
                return new Seats();
            }
            return spare.pop();
        }

        void takeBack(Seats seats) {
            Arrays.fill(seats.cells, null);
            spare.push(seats);
        }
    }
}
