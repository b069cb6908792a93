package ac.motion.api.internal.engine;

import ac.motion.api.entity.InputObserver;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.internal.notice.Notices;

/** Keeps an observer that throws from costing the world an event or a frame. */
record GuardedObserver(InputObserver observer, Notices notices) implements InputObserver {
    private static final String NAME = "The input observer";

    @Override
    public void applying(double time, MotionEvent event) {
        try {
            observer.applying(time, event);
        } catch (RuntimeException e) {
            notices.callbackFailed(NAME, e);
        }
    }

    @Override
    public void advancing(double from, double to) {
        try {
            observer.advancing(from, to);
        } catch (RuntimeException e) {
            notices.callbackFailed(NAME, e);
        }
    }

    @Override
    public void restored(double time) {
        try {
            observer.restored(time);
        } catch (RuntimeException e) {
            notices.callbackFailed(NAME, e);
        }
    }
}
