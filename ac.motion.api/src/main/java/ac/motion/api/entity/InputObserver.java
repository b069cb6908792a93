package ac.motion.api.entity;

import ac.motion.api.event.MotionEvent;

/**
 * Sees all that goes into a world, in the order in which it takes effect. Applying the same events and advancing by the
 * same times, in a world with the same settings, gives the same bits. An observer may not call the world. One that throws
 * is logged, and the world goes on.
 */
public interface InputObserver {
    /** An event is about to be applied, at the world's time in seconds. */
    void applying(double time, MotionEvent event);

    /**
     * The event of the last {@link #applying} has been applied. Listeners have yet to hear of what it did.
     *
     * @since 0.2.0
     */
    default void applied(MotionEvent event, Outcome outcome) {}

    /** The world's time is about to go on, in seconds. Advancing to the same time repeats it exactly. */
    void advancing(double from, double to);

    /** The world has gone back to a snapshot that was taken at this time. */
    default void restored(double time) {}
}
