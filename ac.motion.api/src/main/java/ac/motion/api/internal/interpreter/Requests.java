package ac.motion.api.internal.interpreter;

import ac.motion.api.command.MotionCommand;
import ac.motion.api.internal.plugin.Guard;
import ac.motion.api.space.Frame;
import ac.motion.api.spi.Playback;
import ac.motion.api.spi.PlaybackListener;
import ac.motion.api.state.SavedValues;
import ac.motion.api.state.StateHash;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * An entity's playback, and the requests that it has yet to finish. With no table, every looping motion counts as started and nothing is pending.
 */
public final class Requests {
    /** A body that is not ticked finishes nothing. At this many, its requests are cut short to make room. */
    private static final int MAX_PENDING = Long.SIZE;

    private final InterpretedBody body;
    private final Guard animator;
    private final PlaybackListener listener;
    private final boolean hasTable;
    private @Nullable Playback playback;
    private byte pending;
    /** One bit for each pending request, oldest lowest: whether it forbids a jump. */
    private long jumpBans;

    Requests(
            InterpretedBody body,
            Guard animator,
            PlaybackListener listener,
            @Nullable Playback playback,
            boolean hasTable) {
        this.body = body;
        this.animator = animator;
        this.listener = listener;
        this.playback = playback;
        this.hasTable = hasTable;
        pending = (byte) (hasTable ? 1 : 0);
    }

    /** Read it at once, and do not keep it: while the body rests, it is brought up to date only here. */
    public @Nullable Playback playback() {
        body.catchUp();
        return playback;
    }

    /** The playback, if it plays a motion table. */
    public @Nullable Playback table() {
        return hasTable ? playback() : null;
    }

    public boolean hasTable() {
        return hasTable;
    }

    public boolean anyPending() {
        return pending > 0;
    }

    public boolean oldestForbidsJump() {
        return (jumpBans & 1) != 0;
    }

    /** Plays {@code dt} seconds into an identity offset. */
    public void advance(float dt, Frame offset) {
        if (playback != null && !animator.step(playback, offset, animator, dt, Requests::play)) {
            offset.setIdentity();
        }
    }

    /** Plays a substep that a body at rest has missed. The animator has said that it leaves the offset as it is. */
    public void advanceStill(float dt, Frame offset) {
        if (playback != null) {
            animator.step(playback, offset, this, dt, (still, none, unused, seconds) -> still.advance(seconds, none));
        }
    }

    /** Copies a part's frame from the animation now playing, and tells whether that has a usable one. */
    public boolean partFrame(int part, Frame dest) {
        body.catchUp();
        if (playback == null
                || !animator.test(playback, dest, part, (of, to, index) -> of.partFrame((int) index, to))) {
            return false;
        } else if (!dest.isValid()) {
            animator.rejectOutput();
            return false;
        }
        return true;
    }

    /** Makes an offset the move and turn that are still to come before the cycle starts. */
    public Frame previewLinks(Frame dest) {
        Playback table = table();
        if (table == null || !animator.run(table, dest.setIdentity(), Playback::previewLinks)) {
            dest.setIdentity();
        } else if (!dest.isValid()) {
            dest.setIdentity();
            animator.rejectOutput();
        }
        return dest;
    }

    /** The rate of the animation now playing, in frames a second. */
    public float frameRate() {
        return playback == null ? 0 : animator.measure(playback, Playback::frameRate, 0);
    }

    public void runHooks() {
        perform(playback, Playback::runHooks);
    }

    /** Notes where the playback is, for a save. */
    public void save(SavedValues values) {
        Playback playing = table();
        if (playing != null) {
            animator.run(playing, values, Playback::save);
            values.exchange("pending", pending);
            values.exchange("jumpBans", (int) jumpBans);
        }
    }

    public void resume(SavedValues values) {
        Playback playing = table();
        if (playing != null && animator.test(playing, values, 0, (table, saved, unused) -> table.resume(saved))) {
            pending = (byte) Math.max(0, Math.min(MAX_PENDING, values.exchange("pending", 0)));
            jumpBans = Integer.toUnsignedLong(values.exchange("jumpBans", 0));
        }
    }

    public void finishIdle() {
        if (pending > 0) {
            perform(playback, Playback::finishIdleRequests);
        }
    }

    /** Drops the waiting transitions and ends every request. Retail: {@code RemoveLinkAnimations}. */
    public void flush() {
        body.wake();
        perform(table(), (table, to) -> table.abandonRequests(true, to));
    }

    public void abandon() {
        body.wake();
        perform(table(), (table, to) -> table.abandonRequests(false, to));
    }

    boolean start(MotionCommand command, float speed, boolean forbidsJump) {
        return hasTable
                ? request((table, started, at) -> table.start(started, (float) at), command, speed, forbidsJump)
                : !command.isAction() && !command.isNone();
    }

    boolean stop(MotionCommand command) {
        return !hasTable || request((table, stopped, unused) -> table.stop(stopped), command, 1, false);
    }

    void stopAll(boolean forbidsJump) {
        if (hasTable) {
            request(
                    (table, unused, unusedSpeed) -> {
                        table.stopAll();
                        return true;
                    },
                    MotionCommand.READY,
                    1,
                    forbidsJump);
        }
    }

    double stillSeconds() {
        if (playback == null) {
            return Double.POSITIVE_INFINITY;
        }
        return pending > 0 ? 0 : animator.measure(playback, Playback::stillSeconds, 0);
    }

    public Guard animator() {
        return animator;
    }

    void oldestFinished() {
        pending = (byte) Math.max(0, pending - 1);
        jumpBans >>>= 1;
    }

    void set(Requests other) {
        playback = other.playback == null ? null : other.playback.copy();
        pending = other.pending;
        jumpBans = other.jumpBans;
    }

    void hash(StateHash hash) {
        hash.add(pending).add(jumpBans);
        if (playback != null) {
            playback.hash(hash);
        }
    }

    private boolean request(
            Guard.Question<Playback, MotionCommand> request, MotionCommand command, float speed, boolean forbidsJump) {
        body.wake();
        if (pending >= MAX_PENDING) {
            flush();
        }
        if (!animator.test(Objects.requireNonNull(playback), command, speed, request)) {
            return false;
        }
        jumpBans |= (forbidsJump ? 1L : 0L) << pending++;
        return true;
    }

    private void perform(@Nullable Playback target, BiConsumer<Playback, PlaybackListener> call) {
        if (target != null) {
            animator.run(target, listener, call);
        }
    }

    private static void play(Playback playback, Frame offset, Guard animator, float dt) {
        playback.advance(dt, offset);
        if (!offset.isValid()) {
            offset.setIdentity();
            animator.rejectOutput();
        }
    }
}
