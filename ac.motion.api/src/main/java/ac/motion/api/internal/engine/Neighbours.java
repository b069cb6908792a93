package ac.motion.api.internal.engine;

import ac.motion.api.entity.Entity;
import ac.motion.api.internal.sim.Body;
import ac.motion.api.internal.sim.Roster;
import ac.motion.api.space.PositionView;
import java.util.Arrays;
import java.util.List;

/** Finds the entities near a point, through a grid that is rebuilt when it is first asked after a change. */
public final class Neighbours {
    private static final double SQUARE = 16;

    /** No body is this many squares from the world's corner, and no sum of two of them overflows. */
    private static final int FARTHEST_SQUARE = 1 << 20;

    private final Roster roster;
    /** For each bucket of squares its first body, and for each body the next; -1 ends a list. */
    private int[] first = new int[0];

    private int[] next = new int[0];
    private int[] found = new int[0];
    private boolean current;

    Neighbours(Roster roster) {
        this.roster = roster;
    }

    void invalidate() {
        current = false;
    }

    /** Adds the placed entities within a radius, in the order of their creation. */
    public void collect(PositionView centre, float radius, List<Entity> dest) {
        int west = square(centre.worldX() - radius);
        int east = square(centre.worldX() + radius);
        int south = square(centre.worldY() - radius);
        int north = square(centre.worldY() + radius);
        if ((east - west + 1.0) * (north - south + 1.0) > roster.size()) {
            for (int i = 0; i < roster.size(); i++) {
                addIfNear(roster.get(i), centre, radius, dest);
            }
            return;
        }
        rebuildIfStale();
        int count = 0;
        for (int x = west; x <= east; x++) {
            for (int y = south; y <= north; y++) {
                count = gather(x, y, count);
            }
        }
        for (int i = 0; i < count; i++) {
            addIfNear(roster.get(found[i]), centre, radius, dest);
        }
    }

    /** Inserts the bodies of one square among those found so far, which are kept in order. */
    private int gather(int x, int y, int alreadyFound) {
        int count = alreadyFound;
        for (int i = first[bucket(x, y)]; i >= 0; i = next[i]) {
            PositionView position = roster.get(i).position();
            if (square(position.worldX()) == x && square(position.worldY()) == y) {
                int at = -Arrays.binarySearch(found, 0, count, i) - 1;
                System.arraycopy(found, at, found, at + 1, count - at);
                found[at] = i;
                count++;
            }
        }
        return count;
    }

    private void rebuildIfStale() {
        if (current) {
            return;
        }
        if (next.length < roster.size()) {
            first = new int[Integer.highestOneBit(roster.size()) * 2];
            next = new int[first.length];
            found = new int[first.length];
        }
        Arrays.fill(first, -1);
        for (int i = roster.size() - 1; i >= 0; i--) {
            PositionView position = roster.get(i).position();
            int bucket = bucket(square(position.worldX()), square(position.worldY()));
            next[i] = first[bucket];
            first[bucket] = i;
        }
        current = true;
    }

    private static void addIfNear(Body body, PositionView centre, float radius, List<Entity> dest) {
        if (body.isPlaced() && body.position().distanceTo(centre) <= radius) {
            dest.add(body.entity());
        }
    }

    private int bucket(int x, int y) {
        return ((x * 0x9E3779B9 + y * 0x85EBCA6B) >>> 8) & (first.length - 1);
    }

    private static int square(double metres) {
        return (int) Math.max(-FARTHEST_SQUARE, Math.min(FARTHEST_SQUARE, Math.floor(metres / SQUARE)));
    }
}
