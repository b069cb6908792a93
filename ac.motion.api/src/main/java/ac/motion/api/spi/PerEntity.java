package ac.motion.api.spi;

import ac.motion.api.state.StateHash;
import org.jspecify.annotations.Nullable;

/** A provider as opened by one world: it makes the state that the world then keeps for each entity. */
@FunctionalInterface
public interface PerEntity<S> extends AutoCloseable {
    /** New state for one entity. */
    S create();

    /**
     * A copy of what it has learnt across entities, for a snapshot, or null if it keeps nothing. This and the next two
     * methods are called on an {@link AdjustOffsetContributor}'s maker only.
     *
     * @since 0.2.0
     */
    default @Nullable Object save() {
        return null;
    }

    /**
     * Goes back to what {@link #save()} gave, which may be restored again later.
     *
     * @since 0.2.0
     */
    default void restore(Object saved) {}

    /**
     * Adds all that {@link #save()} would keep to a hash.
     *
     * @since 0.2.0
     */
    default void hash(StateHash hash) {}

    /** Is called when the world closes. */
    @Override
    default void close() {}
}
