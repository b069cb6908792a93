package ac.motion.api.spi;

import ac.motion.api.event.MotionEvent;

/** Where a decoder puts what it finds. */
@FunctionalInterface
public interface EventSink {
    /** Takes the next event. A world queues one that comes outside {@link Decoder#decode} for its next frame. */
    void accept(MotionEvent event);

    /**
     * Hears of input that was unusable. The reason is one of a few fixed phrases, fit for counting; the detail gives
     * the place and the cause.
     */
    default void dropped(String reason, String detail) {}
}
