package ac.motion.collision.internal.sweep;

import static ac.motion.collision.internal.geometry.Tolerance.HAIR;

/**
 * The place at which a walker's step has just been found to come within a hair of nothing at all. On a floor of polygons
 * its probe then puts it back on that very place, where every further test would find nothing again.
 */
final class ClearSpot {
    /** How far rounding may leave a probe from where it began, in metres. */
    private static final double DRIFT = HAIR / 4;

    private final Stance spot = new Stance();
    private boolean watching;
    private boolean known;

    /** Begins to watch the tests of a position. */
    void watch(Stance at) {
        spot.copy(at);
        watching = true;
        known = false;
    }

    /** Whether the tests have found nothing so far. */
    boolean isWatching() {
        return watching;
    }

    /** Ends the tests, which have all been made, and gave the position a home cell. */
    void confirm(int home) {
        known |= watching && home == spot.cell;
        watching = false;
    }

    /** Takes note that a test has found something, or nearly. */
    void stopWatching() {
        watching = false;
    }

    void forget() {
        watching = false;
        known = false;
    }

    /** The list of cells is no longer the one that was made at a known spot. */
    void noteNewCells() {
        known = false;
    }

    boolean isAt(Stance now) {
        return known
                && now.cell == spot.cell
                && Math.abs(now.x - spot.x) + Math.abs(now.y - spot.y) + Math.abs(now.z - spot.z) < DRIFT;
    }
}
