package ac.motion.api.spi;

/** An adjuster that holds a body against a target. Without one, a request to stick does nothing. */
public interface Sticker extends OffsetAdjuster {
    /** Sticks to an entity whose radius is given in metres. */
    void stickTo(AdjustContext body, int target, float targetRadius);

    /**
     * Sticks to the target of an order that has just ended here. For a remote body that is a guess, since the server's
     * copy may not have arrived.
     *
     * @since 0.2.0
     */
    default void arriveAt(AdjustContext body, int target, float targetRadius) {
        stickTo(body, target, targetRadius);
    }

    /** Lets go, if it is stuck. */
    void unstick(AdjustContext body);

    /** Hears from the entity that the body watches. */
    void targetReported(AdjustContext body, TargetReport report);

    /** Whether it is stuck to something. */
    boolean isStuck();
}
