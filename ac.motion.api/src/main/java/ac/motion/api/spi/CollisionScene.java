package ac.motion.api.spi;

import ac.motion.api.collision.Footing;
import ac.motion.api.collision.Mover;
import ac.motion.api.collision.Obstacle;
import ac.motion.api.collision.Support;
import ac.motion.api.collision.SweepResult;
import ac.motion.api.query.Queries;
import ac.motion.api.space.FrameView;
import ac.motion.api.space.PositionView;
import ac.motion.api.state.StateHash;

/**
 * One world's geometry and obstacles. Only the world's owner thread calls it, and no method but {@link #save()}
 * allocates in a steady tick. Sweeps and placements change nothing that a later answer depends on.
 */
public interface CollisionScene extends AutoCloseable {
    /** Carries a mover toward a frame that is given in the landblock of {@code from}. Retail: {@code CTransition}. */
    void sweep(Mover mover, PositionView from, FrameView to, Footing footing, Support support, SweepResult result);

    /** Finds room for a mover at a position, or with {@code slide} near it, and settles it on the ground. */
    void place(Mover mover, PositionView at, boolean slide, SweepResult result);

    /** Whether there is geometry for a cell. */
    boolean hasGeometry(int cell);

    /** Takes in an obstacle, as yet in no cell, and returns its handle. */
    int add(Obstacle obstacle);

    /**
     * Lists an obstacle at its present position, in the cells that the latest sweep or placement, its own, ended in.
     */
    void list(int handle);

    /** Lists an obstacle that came to its present position or size without a sweep. */
    void listUnswept(int handle);

    /** Takes note that an obstacle has turned on the spot, with no listing, and is no longer upright. */
    default void tilted(int handle) {}

    /** Takes an obstacle out of every cell. */
    void unlist(int handle);

    /** Forgets an obstacle. Its handle may be given out again. */
    void remove(int handle);

    /** Whether another body is inside an obstacle, which has just been made solid for this test. */
    boolean isOccupied(int handle);

    /** The scene's answers to a host, whose arguments the world checks. By default they find no geometry. */
    default Queries queries() {
        return Queries.none();
    }

    /** Loads all of a cell's landblock now, and returns whether that has any geometry. */
    default boolean preload(int cell) {
        return hasGeometry(cell);
    }

    /** Preloads a cell's landblock, and keeps it loaded until it has been unpinned as often as it was pinned. */
    default boolean pin(int cell) {
        return preload(cell);
    }

    /** Takes back one pin of a cell's landblock, if it has any. */
    default void unpin(int cell) {}

    /** Is called once after each tick with the world's time in seconds, to let go of geometry that nothing needs. */
    default void tick(double now) {}

    /** Everything that {@link #restore} needs in order to bring back the present handles and lists. */
    Object save();

    /** Goes back to what {@link #save()} gave, after the obstacles have. The same value may be restored many times. */
    void restore(Object saved);

    /** Adds whatever can affect a later answer and is not the obstacles' own state. */
    void hash(StateHash hash);

    /** Lets go of everything. */
    @Override
    default void close() {}
}
