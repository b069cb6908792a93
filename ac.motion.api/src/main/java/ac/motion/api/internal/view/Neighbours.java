package ac.motion.api.internal.view;

import ac.motion.api.collision.SquareGrid;
import ac.motion.api.entity.Entity;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Roster;
import ac.motion.api.internal.body.RosterListener;
import ac.motion.api.space.CellId;
import ac.motion.api.space.PositionView;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Finds the entities near a point. From the first search on, an index is kept up as bodies move. */
public final class Neighbours implements RosterListener {
    private static final double SQUARE = 16;

    /** No body is this many squares from the world's corner, and no sum of two of them overflows. */
    private static final int FARTHEST_SQUARE = 1 << 20;

    private static final Comparator<Body> BY_AGE = Comparator.comparingLong(Body::serial);

    private final Roster roster;
    private final SquareGrid grid = new SquareGrid();
    private final List<Body> found = new ArrayList<>();
    private boolean keptUp;

    public Neighbours(Roster roster) {
        this.roster = roster;
    }

    @Override
    public void moved(Body body) {
        grid.put(
                body.slot(),
                square(body.position().worldX()),
                square(body.position().worldY()));
    }

    @Override
    public void removed(Body body) {
        grid.remove(body.slot());
    }

    /** Adds the placed entities within a radius, in the order of their creation. */
    public void collect(PositionView centre, float radius, List<Entity> dest) {
        int west = square(centre.worldX() - radius);
        int east = square(centre.worldX() + radius);
        int south = square(centre.worldY() - radius);
        int north = square(centre.worldY() + radius);
        if ((east - west + 1.0) * (north - south + 1.0) > roster.size()) {
            for (int i = 0; i < roster.size(); i++) {
                if (isNear(roster.get(i), centre, radius)) {
                    dest.add(roster.get(i).entity());
                }
            }
            return;
        }
        if (!keptUp) {
            keptUp = true;
            roster.addListener(this);
        }
        for (int column = west; column <= east; column++) {
            for (int row = south; row <= north; row++) {
                gather(column, row, centre, radius);
            }
        }
        for (int i = 0; i < found.size(); i++) {
            dest.add(found.get(i).entity());
        }
        found.clear();
    }

    /** Inserts the near bodies of one square among those found so far, which are kept in order. */
    private void gather(int column, int row, PositionView centre, float radius) {
        for (int slot = grid.first(column, row); slot != SquareGrid.NONE; slot = grid.next(slot)) {
            Body body = roster.inSlot(slot);
            if (isNear(body, centre, radius)) {
                found.add(-Collections.binarySearch(found, body, BY_AGE) - 1, body);
            }
        }
    }

    private static boolean isNear(Body body, PositionView centre, float radius) {
        PositionView position = body.position();
        return position.distanceTo(centre) <= radius && body.isPlaced() && !areApart(position, centre);
    }

    /** A dungeon's rooms reach far beyond their landblock, where their coordinates overlap those of other places. */
    private static boolean areApart(PositionView one, PositionView other) {
        return CellId.landblock(one.cell()) != CellId.landblock(other.cell())
                && (isInDungeon(one) || isInDungeon(other));
    }

    /** A building stands within its landblock, so a room that lies outside is a dungeon's. */
    private static boolean isInDungeon(PositionView at) {
        return CellId.isInterior(at.cell())
                && (Math.min(at.x(), at.y()) < 0 || Math.max(at.x(), at.y()) > CellId.BLOCK_SIZE);
    }

    private static int square(double metres) {
        return (int) Math.max(-FARTHEST_SQUARE, Math.min(FARTHEST_SQUARE, Math.floor(metres / SQUARE)));
    }
}
