package ac.motion.api.spi;

import ac.motion.api.asset.MotionTable;
import ac.motion.api.asset.Setup;
import org.jspecify.annotations.Nullable;

/** An {@link Animator} as opened by one world. */
@FunctionalInterface
public interface Playbacks extends AutoCloseable {
    /**
     * A playback in the table's default state, with one {@code Ready} request queued. With no table it plays the
     * setup's default animation, if there is one, and takes no requests.
     */
    Playback create(@Nullable MotionTable table, @Nullable Setup setup);

    /** Is called when the world closes. */
    @Override
    default void close() {}
}
