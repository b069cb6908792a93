package ac.motion.collision.internal.crowd;

import ac.motion.collision.internal.land.Cell;
import ac.motion.collision.internal.land.Roster;

/** The broad phase: finds the same bodies as a plain search, in the same order, by looking only nearby. */
public final class GridSearch implements BodySearch {
    /** So few bodies are quicker to go through than to look up. */
    private static final int FEW = 8;

    /** After this many squares and bodies, a look-up gives way to going through the roster. */
    private static final int MAX_EFFORT = 64;

    private final Crowd crowd;
    private final Grid grid;

    public GridSearch(Crowd crowd) {
        this.crowd = crowd;
        grid = crowd.grid();
    }

    @Override
    public int next(Cell cell, int after, double x, double y, double radius, int self) {
        return cell.bodies().size() - after <= FEW + 1
                ? scan(cell.bodies(), after, (float) x, (float) y, (float) radius, self)
                : lookUp(cell, after, (float) x, (float) y, (float) radius, self);
    }

    private int scan(Roster roster, int after, float x, float y, float radius, int self) {
        for (int index = after + 1; index < roster.size(); index++) {
            if (grid.meets(roster.handle(index), x, y, radius, self)) {
                return index;
            }
        }
        return NONE;
    }

    private int lookUp(Cell cell, int after, float x, float y, float radius, int self) {
        Roster roster = cell.bodies();
        double reach = (double) radius + grid.widestReach();
        int lastColumn = Grid.line(x + reach);
        int firstLine = Grid.line(y - reach);
        int lastLine = Grid.line(y + reach);
        int effort = 0;
        int best = NONE;
        for (int column = Grid.line(x - reach); column <= lastColumn; column++) {
            for (int line = firstLine; line <= lastLine; line++) {
                int handle = grid.first(column, line);
                while (++effort <= MAX_EFFORT && handle != Grid.NONE) {
                    if (grid.meets(handle, x, y, radius, self)) {
                        best = earlier(best, handle, cell, after);
                    }
                    handle = grid.next(handle);
                }
                if (effort > MAX_EFFORT) {
                    return scan(roster, after, x, y, radius, self);
                }
            }
        }
        for (int i = 0; i < roster.wideCount(); i++) {
            if (grid.meets(roster.wide(i), x, y, radius, self)) {
                best = earlier(best, roster.wide(i), cell, after);
            }
        }
        return best;
    }

    private int earlier(int best, int handle, Cell cell, int after) {
        Occupant occupant = crowd.get(handle);
        int slot = occupant.slotOf(cell);
        int index = slot < 0 ? NONE : occupant.index(slot);
        return index > after && (best == NONE || index < best) ? index : best;
    }
}
