package ac.motion.net.internal.capture;

import ac.motion.api.event.MotionEvent;

/** An event, and when it arrived in seconds. */
public record TimedEvent(double time, MotionEvent event) {}
