package ac.motion.table.internal;

import ac.motion.api.asset.AnimationHook;
import ac.motion.api.asset.MotionTable;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Frame;
import ac.motion.api.spi.PlaybackListener;
import ac.motion.api.state.StateHash;
import java.util.ArrayList;
import java.util.List;

/** Drives a playback as a world would, and keeps what it hears and where it has got to. */
final class Player implements PlaybackListener {
    final TablePlayback playback;
    final Frame pose = new Frame();
    final List<AnimationHook> hooks = new ArrayList<>();
    final List<String> done = new ArrayList<>();

    Player(MotionTable table, boolean wholeFrames) {
        this(new TablePlayback(
                table, null, Profile.RETAIL.toBuilder().wholeFrames(wholeFrames).build()));
        flush();
    }

    Player(TablePlayback playback) {
        this.playback = playback;
    }

    /** Starts a command and skips its links. */
    Player settle(MotionCommand command, float speed) {
        if (!playback.start(command, speed)) {
            throw new AssertionError(command + " was refused");
        }
        return flush();
    }

    Player flush() {
        playback.abandonRequests(true, this);
        done.clear();
        return this;
    }

    /** Plays one substep, and gives its offset. */
    Frame tick(float dt) {
        Frame offset = new Frame();
        playback.advance(dt, offset);
        pose.combine(offset);
        playback.runHooks(this);
        playback.finishIdleRequests(this);
        return offset;
    }

    Player ticks(int count, float dt) {
        for (int i = 0; i < count; i++) {
            tick(dt);
        }
        return this;
    }

    long hash() {
        StateHash hash = new StateHash();
        playback.hash(hash);
        return hash.value();
    }

    @Override
    public void hookFired(AnimationHook hook) {
        hooks.add(hook);
    }

    @Override
    public void requestDone(MotionCommand command, boolean played) {
        done.add(played ? command.toString() : command + " cut");
    }
}
