package ac.motion.collision.internal.crowd;

import ac.motion.api.body.Trait;
import ac.motion.api.collision.Mover;
import ac.motion.api.collision.SquareGrid;
import ac.motion.api.space.CellId;
import ac.motion.collision.internal.land.BodyList;
import ac.motion.collision.internal.land.Cell;
import org.jspecify.annotations.Nullable;

/**
 * The broad phase: finds the same bodies as a plain search, in the same order, by looking only nearby. It gathers those
 * around the first place that it is asked about, and answers from them for as long as the mover stays there.
 */
public final class GridSearch implements BodySearch {
    /** So few bodies are quicker to go through than to look up. */
    private static final int FEW = 16;

    /** After this many squares and bodies, a look-up gives way to going through the cell's list. */
    private static final int MAX_EFFORT = 96;

    /** How far the mover may stray from where the bodies were gathered, in metres. */
    private static final float LEEWAY = 0.25f;

    private static final int NOT_GATHERED = -1;
    private static final int TOO_MANY = -2;

    private final Crowd crowd;
    private final Grid grid;
    private final int[] nearby = new int[MAX_EFFORT];
    private boolean meetsPeaceful;
    private int self;
    private int nearbyCount = NOT_GATHERED;
    private int effort;
    private final Area gatheredArea = new Area();

    // The latest cell whose short list was gone through, and one bit for each of its indices whose body is in the area.
    private int siftedCell;
    private int siftedIndices;
    private final Area siftedArea = new Area();

    public GridSearch(Crowd crowd) {
        this.crowd = crowd;
        grid = crowd.grid();
    }

    @Override
    public void begin(@Nullable Mover who) {
        meetsPeaceful = grid.hasPeaceful() && (who == null || !who.has(Trait.PLAYER) || who.has(Trait.IMPENETRABLE));
        self = who == null ? 0 : who.id();
        nearbyCount = NOT_GATHERED;
        siftedCell = CellId.NOWHERE;
    }

    @Override
    public int next(Cell cell, int after, double worldX, double worldY, double reach) {
        float x = (float) worldX;
        float y = (float) worldY;
        float radius = (float) reach;
        BodyList bodies = cell.bodies();
        if (bodies.size() <= FEW) {
            return nextOfFew(cell, after, x, y, radius);
        }
        if (nearbyCount == NOT_GATHERED || !gatheredArea.covers(x, y, radius)) {
            gather(x, y, radius);
        }
        if (nearbyCount == TOO_MANY) {
            return scan(bodies, after, x, y, radius);
        }
        int best = NONE;
        for (int i = 0; i < nearbyCount; i++) {
            best = grid.meets(nearby[i], x, y, radius, self) ? earlier(best, nearby[i], cell, after) : best;
        }
        for (int i = 0; i < bodies.wideCount(); i++) {
            best = grid.meets(bodies.wide(i), x, y, radius, self) ? earlier(best, bodies.wide(i), cell, after) : best;
        }
        return best;
    }

    private int nextOfFew(Cell cell, int after, float x, float y, float radius) {
        BodyList bodies = cell.bodies();
        if (cell.id() != siftedCell || !siftedArea.covers(x, y, radius)) {
            siftedCell = cell.id();
            siftedArea.surround(x, y, radius);
            siftedIndices = 0;
            for (int index = 0; index < bodies.size(); index++) {
                siftedIndices |= meets(bodies.handle(index), siftedArea) ? 1 << index : 0;
            }
        }
        for (int left = siftedIndices & (-1 << (after + 1)); left != 0; left &= left - 1) {
            int index = Integer.numberOfTrailingZeros(left);
            if (grid.meets(bodies.handle(index), x, y, radius, self)) {
                return index;
            }
        }
        return NONE;
    }

    private boolean meets(int handle, Area area) {
        return grid.meets(handle, area.x, area.y, area.radius, self);
    }

    private int scan(BodyList bodies, int after, float x, float y, float radius) {
        for (int index = after + 1; index < bodies.size(); index++) {
            if (grid.meets(bodies.handle(index), x, y, radius, self)) {
                return index;
            }
        }
        return NONE;
    }

    private void gather(float x, float y, float radius) {
        gatheredArea.surround(x, y, radius);
        nearbyCount = 0;
        effort = 0;
        if (!gatherFrom(grid.others) || (meetsPeaceful && !gatherFrom(grid.peaceful))) {
            nearbyCount = TOO_MANY;
        }
    }

    /** Returns false if that is too much effort. */
    private boolean gatherFrom(SquareGrid squares) {
        double reach = (double) gatheredArea.radius + grid.widestReach();
        int lastColumn = Grid.line(gatheredArea.x + reach);
        int firstRow = Grid.line(gatheredArea.y - reach);
        int lastRow = Grid.line(gatheredArea.y + reach);
        for (int column = Grid.line(gatheredArea.x - reach); column <= lastColumn; column++) {
            for (int row = firstRow; row <= lastRow; row++) {
                int handle = squares.first(column, row);
                while (++effort <= MAX_EFFORT && handle != SquareGrid.NONE) {
                    if (meets(handle, gatheredArea)) {
                        nearby[nearbyCount++] = handle;
                    }
                    handle = squares.next(handle);
                }
                if (effort > MAX_EFFORT) {
                    return false;
                }
            }
        }
        return true;
    }

    private int earlier(int best, int handle, Cell cell, int after) {
        Occupant occupant = crowd.get(handle);
        int slot = occupant.slotOf(cell);
        int index = slot < 0 ? NONE : occupant.index(slot);
        return index > after && (best == NONE || index < best) ? index : best;
    }

    /** A circle on the level, in world coordinates. */
    private static final class Area {
        private float x;
        private float y;
        private float radius;

        /** Becomes a circle with some leeway round another. */
        void surround(float centreX, float centreY, float inner) {
            x = centreX;
            y = centreY;
            radius = inner + LEEWAY;
        }

        boolean covers(float centreX, float centreY, float inner) {
            return Math.abs(centreX - x) + Math.abs(centreY - y) + inner <= radius;
        }
    }
}
