package ac.motion.api.spi;

/** A provider as opened by one world: it makes the state that the world then keeps for each entity. */
@FunctionalInterface
public interface PerEntity<S> extends AutoCloseable {
    /** New state for one entity. */
    S create();

    /** Is called when the world closes. */
    @Override
    default void close() {}
}
