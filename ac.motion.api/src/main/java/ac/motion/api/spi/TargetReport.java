package ac.motion.api.spi;

import ac.motion.api.space.PositionView;

/** News from a watched entity. It is valid only during the call that it is passed to. */
public interface TargetReport {
    /** The entity that it is about. */
    int target();

    /** False if the target has left the world, has teleported, or never answered. */
    boolean isPresent();

    /** Where the target is. */
    PositionView position();

    /** Where it will be after the watcher's lead time. */
    PositionView predicted();
}
