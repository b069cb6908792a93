package ac.motion.api.entity;

import ac.motion.api.event.MotionEvent;

/**
 * Sees all that goes into a world, in the order in which it takes effect. Applying the same events and advancing by the
 * same times, in a world with the same settings, gives the same bits.
 */
public interface InputObserver {
    /** An event is about to be applied, at the world's time in seconds. */
    void applying(double time, MotionEvent event);

    /** The world's time is about to go on from {@code time} by {@code seconds}. */
    void advancing(double time, double seconds);

    /** The world has gone back to a snapshot that was taken at this time. */
    default void restored(double time) {}
}
