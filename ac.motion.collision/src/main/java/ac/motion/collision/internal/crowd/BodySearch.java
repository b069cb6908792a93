package ac.motion.collision.internal.crowd;

import ac.motion.api.collision.Mover;
import ac.motion.collision.internal.land.Cell;
import org.jspecify.annotations.Nullable;

/** Goes through a cell's bodies in order, and may skip those that cannot be met. */
public interface BodySearch {
    /** Is given in place of an index: before the first, or when there are no more. */
    int NONE = -1;

    /** Skips nobody, as retail does. */
    BodySearch PLAIN = (cell, after, x, y, radius) -> after + 1 < cell.bodies().size() ? after + 1 : NONE;

    /** Begins the searches for one mover, or for a cast. No body may be listed anew until they are over. */
    default void begin(@Nullable Mover mover) {}

    /** The least index above {@code after} of a body that may come within a level distance of a point of the world. */
    int next(Cell cell, int after, double x, double y, double radius);
}
