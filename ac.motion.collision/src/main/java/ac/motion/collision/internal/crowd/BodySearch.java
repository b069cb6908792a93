package ac.motion.collision.internal.crowd;

import ac.motion.collision.internal.land.Cell;

/** Goes through a cell's roster in order, and may skip bodies that cannot be met. It keeps nothing between calls. */
public interface BodySearch {
    /** Is given in place of an index: before the first, or when there are no more. */
    int NONE = -1;

    /** Skips nobody, as retail does. */
    BodySearch PLAIN =
            (cell, after, x, y, radius, self) -> after + 1 < cell.bodies().size() ? after + 1 : NONE;

    /**
     * The least index above {@code after} of a body that may come within a level distance of a point of the world. The
     * body with the id {@code self} may be skipped too.
     */
    int next(Cell cell, int after, double x, double y, double radius, int self);
}
