package ac.motion.api.spi;

import ac.motion.api.state.StateHash;
import java.util.function.Supplier;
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

    /**
     * For a contributor: whether an entity needs no adjuster until its role is first given something to do, by a position, a
     * target or a leash. The adjuster is then made at that request, and until then costs no memory and hears nothing. One
     * more is made when the world is built, to learn its roles.
     *
     * @since 0.2.0
     */
    default boolean isOnDemand() {
        return false;
    }

    /**
     * A maker that {@link #isOnDemand()}.
     *
     * @since 0.2.0
     */
    static <S> PerEntity<S> onDemand(Supplier<S> maker) {
        return new PerEntity<>() {
            @Override
            public S create() {
                return maker.get();
            }

            @Override
            public boolean isOnDemand() {
                return true;
            }
        };
    }

    /** Is called when the world closes. */
    @Override
    default void close() {}
}
