package ac.motion.api.internal.interpreter;

import ac.motion.api.asset.AnimationHook;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.space.Frame;
import ac.motion.api.spi.Playback;
import ac.motion.api.spi.PlaybackListener;
import java.util.ArrayList;
import java.util.List;

/** Plays a copy of a playback until its requests are done, and collects the hooks. */
final class HookPreview implements PlaybackListener {
    private static final float STEP_SECONDS = 0.25f;
    private static final int MOST_STEPS = 40;

    private final List<AnimationHook> hooks = new ArrayList<>();
    private int pending;

    HookPreview(int pending) {
        this.pending = pending;
    }

    void play(Playback original) {
        Playback copy = original.copy();
        for (int i = 0; i < MOST_STEPS && pending > 0; i++) {
            copy.advance(STEP_SECONDS, new Frame());
            copy.runHooks(this);
            copy.finishIdleRequests(this);
        }
    }

    List<AnimationHook> hooks() {
        return hooks;
    }

    @Override
    public void hookFired(AnimationHook hook) {
        hooks.add(hook);
    }

    @Override
    public void requestDone(MotionCommand command, boolean played) {
        pending--;
    }
}
