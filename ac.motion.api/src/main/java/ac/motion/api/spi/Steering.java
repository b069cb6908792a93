package ac.motion.api.spi;

import ac.motion.api.command.MotionResult;
import ac.motion.api.command.Movement;
import ac.motion.api.state.Restorable;
import ac.motion.api.state.SavedValues;

/** One entity's order under way. Retail: {@code MoveToManager}. */
public interface Steering extends Restorable<Steering> {
    /**
     * Takes a sound order. The pipeline has cancelled the one before and unstuck the body, and has replaced a held
     * target by its holder and an unknown one by the order's fallback, if it has one. The target's size is in metres.
     */
    void begin(SteeringContext body, Movement order, float targetRadius, float targetHeight);

    /**
     * Notes how far the order under way has got, for a save. Nothing changes.
     *
     * @since 0.2.0
     */
    default void save(SteeringContext body, SavedValues progress) {}

    /**
     * Takes up a saved order where it was, in place of {@link #begin}. The body is already playing the motions that it
     * was. If this returns false, as it must where it has no use for the values, the order is begun anew.
     *
     * @since 0.2.0
     */
    default boolean resume(
            SteeringContext body, Movement order, float targetRadius, float targetHeight, SavedValues progress) {
        return false;
    }

    /** Is called at the end of each substep while there is an order. */
    void steer(SteeringContext body);

    /** Hears from the entity that the body watches. */
    void targetReported(SteeringContext body, TargetReport report);

    /** Hears that the body has landed. */
    void hitGround(SteeringContext body);

    /** Ends the order, if there is one. */
    void cancel(SteeringContext body, MotionResult reason);

    /** Whether there is an order. */
    boolean isActive();

    /** The distance to the goal at the latest check, in metres; 0 if there is no walk to make. */
    float distanceLeft();

    /** For how long the order has been failing to make progress; 0 if it is not. */
    double stalledSeconds(double now);
}
