package ac.motion.table.internal;

import ac.motion.api.asset.Animation;
import ac.motion.api.asset.AnimationHook;
import ac.motion.api.asset.AnimationRange;
import ac.motion.api.asset.HookType;
import ac.motion.api.asset.MotionTable;
import ac.motion.api.asset.Setup;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Frame;
import ac.motion.api.spi.Playback;
import ac.motion.api.spi.PlaybackListener;
import ac.motion.api.state.SavedValues;
import ac.motion.api.state.StateHash;
import ac.motion.table.internal.figure.Mannequin;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Joins one entity's table state, sequence and request queue. */
final class TablePlayback implements Playback {
    private static final float DEFAULT_ANIMATION_RATE = 30;
    private static final int UNKNOWN = -1;

    private final Sequence sequence;
    private final RequestQueue requests;
    private final @Nullable TableState state;

    /** The bits of {@link DrivenAxes}, worked out when first asked for after a request. */
    private int drivenAxes = UNKNOWN;

    TablePlayback(@Nullable MotionTable table, @Nullable Animation defaultAnimation, Profile profile) {
        sequence = new Sequence(profile.wholeFrames());
        requests = new RequestQueue();
        if (defaultAnimation != null) {
            sequence.append(AnimationRange.whole(defaultAnimation, DEFAULT_ANIMATION_RATE), 1);
        }
        state = table == null ? null : new TableState(table, sequence, profile.keepsRetailFaults());
        if (state != null) {
            requests.add(MotionCommand.READY, Math.max(0, state.enterDefault()));
        }
    }

    private TablePlayback(TablePlayback original) {
        sequence = original.sequence.copy();
        requests = original.requests.copy();
        state = original.state == null ? null : original.state.copyFor(sequence);
    }

    @Override
    public boolean start(MotionCommand command, float speed) {
        return state != null
                && Float.isFinite(speed)
                && !requests.isFull()
                && queue(command, state.start(command, speed));
    }

    @Override
    public boolean stop(MotionCommand command) {
        return state != null && !requests.isFull() && queue(MotionCommand.READY, state.stop(command));
    }

    @Override
    public void stopAll() {
        if (state != null) {
            queue(MotionCommand.READY, state.stopAll());
        }
    }

    @Override
    public void advance(float dt, Frame offset) {
        if (dt > 0) {
            sequence.advance(dt, offset);
        }
    }

    @Override
    public float stillSeconds() {
        return (float) sequence.stillSeconds();
    }

    @Override
    public void previewLinks(Frame offset) {
        sequence.previewLinks(offset);
    }

    @Override
    public void runHooks(PlaybackListener listener) {
        FiredHooks hooks = sequence.hooks();
        for (AnimationHook hook = hooks.poll(); hook != null; hook = hooks.poll()) {
            if (hook.type() == HookType.ANIMATION_DONE) {
                requests.animationDone(listener);
            } else {
                listener.hookFired(hook);
            }
        }
    }

    @Override
    public void finishIdleRequests(PlaybackListener listener) {
        requests.finishIdle(listener);
    }

    @Override
    public void abandonRequests(boolean dropLinks, PlaybackListener listener) {
        if (dropLinks) {
            sequence.dropLinks(Integer.MAX_VALUE);
        }
        requests.abandon(listener);
    }

    @Override
    public MotionCommand style() {
        return state == null ? MotionCommand.INVALID : state.style();
    }

    @Override
    public MotionCommand substate() {
        return state == null ? MotionCommand.INVALID : state.substate();
    }

    @Override
    public int animation() {
        Clip clip = sequence.current();
        return clip == null ? 0 : clip.animation.id();
    }

    @Override
    public double frame() {
        return sequence.frame();
    }

    @Override
    public float frameRate() {
        Clip clip = sequence.current();
        return clip == null ? 0 : clip.rate;
    }

    @Override
    public boolean movesForward() {
        return drives(DrivenAxes.FORWARD);
    }

    @Override
    public boolean movesSideways() {
        return drives(DrivenAxes.SIDEWAYS);
    }

    @Override
    public boolean turns() {
        return drives(DrivenAxes.TURN);
    }

    @Override
    public Vector3f velocity(Vector3f dest) {
        CycleDrift drift = sequence.drift();
        return dest.set(drift.velocityX, drift.velocityY, drift.velocityZ);
    }

    @Override
    public Vector3f cycleVelocity(Vector3f dest) {
        velocity(dest);
        return sequence.size() == 0 ? dest : sequence.clip(sequence.size() - 1).addMeanVelocity(dest);
    }

    @Override
    public boolean partFrame(int part, Frame dest) {
        Clip clip = sequence.current();
        if (clip == null || hasFigure() || part < 0 || part >= clip.animation.partCount()) {
            return false;
        }
        clip.animation.partFrame((int) sequence.frame(), part, dest);
        return true;
    }

    @Override
    public boolean blendedPartFrame(int part, double secondsAgo, Frame dest) {
        return part >= 0 && sequence.blendedPartFrame(part, secondsAgo, dest);
    }

    @Override
    public @Nullable Setup figure() {
        return hasFigure() ? Mannequin.SETUP : null;
    }

    @Override
    public @Nullable Animation playing() {
        Clip clip = sequence.current();
        return clip == null ? null : clip.animation;
    }

    @Override
    public void save(SavedValues values) {
        sequence.save(values);
        requests.exchange(values.section("request"));
    }

    @Override
    public boolean resume(SavedValues values) {
        if (state == null || !sequence.resume(values, state.table())) {
            return false;
        }
        requests.exchange(values.section("request"));
        return true;
    }

    @Override
    public TablePlayback copy() {
        return new TablePlayback(this);
    }

    @Override
    public void hash(StateHash hash) {
        sequence.hash(hash);
        requests.hash(hash);
        if (state != null) {
            state.hash(hash);
        }
    }

    private boolean hasFigure() {
        return state != null && state.tableId() == HumanoidTable.ID;
    }

    private boolean queue(MotionCommand command, int count) {
        drivenAxes = UNKNOWN;
        if (count == TableState.REFUSED) {
            return false;
        }
        sequence.dropLinks(requests.add(command, count));
        return true;
    }

    private boolean drives(int axis) {
        if (drivenAxes == UNKNOWN) {
            drivenAxes = state == null ? 0 : DrivenAxes.of(state, sequence.drift());
        }
        return (drivenAxes & axis) != 0;
    }
}
