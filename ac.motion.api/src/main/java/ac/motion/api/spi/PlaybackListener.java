package ac.motion.api.spi;

import ac.motion.api.asset.AnimationHook;
import ac.motion.api.command.MotionCommand;

/** Hears what a {@link Playback} has played. It may make further requests of that playback. */
public interface PlaybackListener {
    /** A frame with this hook has been played. */
    void hookFired(AnimationHook hook);

    /** The oldest queued request has finished, or was cut short. */
    void requestDone(MotionCommand command, boolean played);
}
