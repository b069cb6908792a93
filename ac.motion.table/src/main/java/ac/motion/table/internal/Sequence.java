package ac.motion.table.internal;

import ac.motion.api.asset.Animation;
import ac.motion.api.asset.AnimationRange;
import ac.motion.api.asset.MotionTable;
import ac.motion.api.space.Frame;
import ac.motion.api.state.SavedValues;
import ac.motion.api.state.StateHash;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A list of clips and a frame number in the first of them. The last clip is the cycle, which loops; those before it are
 * links, which play once. Retail: {@code CSequence}.
 */
final class Sequence {
    /** Minutes of waiting animations. When there are more, the newest link gives way. */
    static final int MAX_CLIPS = 256;

    /** What one call plays at most, so that no speed or frame rate can hold a tick up. Further time is lost. */
    private static final int MAX_FRAMES_PER_ADVANCE = 4096;

    private static final Clip[] NO_CLIPS = {};

    private final boolean wholeFrames;
    private final CycleDrift drift = new CycleDrift();
    private final FiredHooks hooks = new FiredHooks();

    /** The list, and after it the spare clips. Clips are copied into place, so the first stays near its owner. */
    private Clip[] clips = NO_CLIPS;

    private short size;
    private double frame;

    /** Only a sequence that is drawn has one. It is neither copied nor hashed. */
    private @Nullable PoseHistory history;

    Sequence(boolean wholeFrames) {
        this.wholeFrames = wholeFrames;
    }

    CycleDrift drift() {
        return drift;
    }

    FiredHooks hooks() {
        return hooks;
    }

    int size() {
        return size;
    }

    Clip clip(int index) {
        return clips[index];
    }

    /** The clip now playing, or null if there is none. */
    @Nullable
    Clip current() {
        return size == 0 ? null : clips[0];
    }

    double frame() {
        return frame;
    }

    /** Makes some frames the cycle, and the former cycle a link. A missing animation is left out. */
    void append(AnimationRange range, float speed) {
        Animation animation = range.animation();
        if (animation == null) {
            return;
        }
        if (size == MAX_CLIPS) {
            size--;
        }
        add(animation, range.lowFrame(), range.highFrame(), range.frameRate() * speed);
        if (size == 1) {
            frame = clips[0].start();
        }
    }

    void dropCycle() {
        size = (short) Math.max(0, size - 1);
        if (size == 0) {
            frame = 0;
        }
    }

    /** Removes up to this many links, latest first. */
    void dropLinks(int count) {
        int dropped = Math.min(count, size - 1);
        if (dropped > 0) {
            clips[size - 1 - dropped].set(clips[size - 1]);
            size = (short) (size - dropped);
            if (size == 1) {
                frame = clips[0].start();
            }
        }
    }

    /** Multiplies the cycle's rate, and keeps the frame number. */
    void scaleCycle(float factor) {
        clips[size - 1].rate *= factor;
    }

    /** Plays {@code dt} seconds, adds their move and turn to the offset, and collects the hooks. */
    void advance(float dt, Frame offset) {
        if (size == 0) {
            drift(dt, offset);
            return;
        }
        int index = 0;
        double seconds = dt;
        double budget = MAX_FRAMES_PER_ADVANCE;
        if (history != null) {
            history.pass(dt);
        }
        while (budget > 0) {
            Clip clip = clips[index];
            if (history != null) {
                history.note(clip, after(index), frame, seconds);
            }
            double frames = clip.rate * seconds;
            if (!(Math.abs(frames) > 0)) {
                if (seconds > (wholeFrames ? Frame.EPSILON : 0)) {
                    drift((float) seconds, offset);
                }
                break;
            }
            double to = frame + (Math.abs(frames) <= budget ? frames : Math.copySign(budget, frames));
            double end = clip.end();
            if (frames > 0 ? to < end : to >= end) {
                play(clip, index == size - 1, to, offset);
                break;
            }
            budget -= Math.max(1, Math.abs(end - frame));
            play(clip, index == size - 1, end, offset);
            seconds = Math.abs(clip.rate) > Frame.EPSILON ? (to - end) / clip.rate : 0;
            index = Math.min(index + 1, size - 1);
            changeOver(clip, clips[index], offset);
        }
        removeFirst(index);
    }

    /** For how long it will only count frames: until it leaves the next frame that has a hook, or its cycle starts again. */
    double stillSeconds() {
        if (size == 0) {
            return drift.isNone() ? Double.POSITIVE_INFINITY : 0;
        } else if (!onlyCountsFrames()) {
            return 0;
        }
        Clip clip = clips[0];
        if (clip.rate == 0 || !clip.animation.hasHooks()) {
            return Double.POSITIVE_INFINITY;
        }
        boolean forward = clip.rate > 0;
        int hooked = Math.min((int) frame, clip.high);
        while (hooked != (forward ? clip.high : clip.low)
                && clip.animation.hooks(hooked).isEmpty()) {
            hooked += forward ? 1 : -1;
        }
        return ((forward ? hooked + 1 : hooked) - frame) / clip.rate;
    }

    /** Copies a part's blended pose of so many seconds ago, or returns false if the animation has none. */
    boolean blendedPartFrame(int part, double secondsAgo, Frame dest) {
        if (size == 0) {
            return false;
        }
        if (history == null) {
            history = new PoseHistory(clips[0], after(0), frame);
        }
        return history.pose(part, secondsAgo, dest);
    }

    /** Adds the move and turn of all that is left of the links, in part frames. A link that holds a pose ends them. */
    void previewLinks(Frame offset) {
        for (int i = 0; i < size - 1 && Math.abs(clips[i].rate) > Frame.EPSILON; i++) {
            PartialFrames.play(clips[i], false, i == 0 ? frame : clips[i].start(), clips[i].end(), drift, offset);
        }
    }

    /** The cycle follows from the state, so only its animation is noted, to check the frame against. */
    void save(SavedValues values) {
        if (size > 0) {
            values.exchange("cycle", clips[size - 1].animation.id());
            // One float would round it, and could put a whole frame's step into another tick.
            values.exchange("frame", (float) frame);
            values.exchange("frameRest", (float) (frame - (float) frame));
            values.exchange("links", size - 1);
        }
        for (int i = 0; i < size - 1; i++) {
            clips[i].save(values.section("link" + i));
        }
    }

    /** Returns false, with nothing changed, if the values do not fit this table: the game's files may have changed. */
    boolean resume(SavedValues values, MotionTable table) {
        int links = values.exchange("links", -1);
        if (size == 0
                || links < 0
                || links >= MAX_CLIPS
                || values.exchange("cycle", 0) != clips[size - 1].animation.id()) {
            return false;
        }
        Clip cycle = clips[size - 1];
        Clip[] saved = new Clip[links + 1];
        saved[links] = new Clip(cycle.animation, cycle.low, cycle.high, cycle.rate);
        for (int i = 0; i < links; i++) {
            Clip link = Clip.resume(values.section("link" + i), table);
            if (link == null) {
                return false;
            }
            saved[i] = link;
        }
        double at = (double) values.exchange("frame", -1f) + values.exchange("frameRest", 0f);
        if (at < saved[0].low || at >= saved[0].high + 1) {
            return false;
        }
        clips = saved;
        size = (short) saved.length;
        frame = at;
        return true;
    }

    Sequence copy() {
        Sequence copy = new Sequence(wholeFrames);
        for (int i = 0; i < size; i++) {
            copy.add(clips[i].animation, clips[i].low, clips[i].high, clips[i].rate);
        }
        copy.frame = frame;
        copy.drift.set(drift);
        copy.hooks.set(hooks);
        return copy;
    }

    void hash(StateHash hash) {
        hash.add(wholeFrames).add(size).add(frame);
        for (int i = 0; i < size; i++) {
            clips[i].hash(hash);
        }
        drift.hash(hash);
        hooks.hash(hash);
    }

    /** Whether it is in a cycle that neither moves nor turns the body. */
    private boolean onlyCountsFrames() {
        return size == 1 && !clips[0].animation.hasRootMotion() && drift.isNone();
    }

    private Clip after(int index) {
        return clips[Math.min(index + 1, size - 1)];
    }

    private void add(Animation animation, int low, int high, float rate) {
        if (size == clips.length) {
            clips = Arrays.copyOf(clips, Math.max(2, 2 * size));
            for (int i = size; i < clips.length; i++) {
                clips[i] = new Clip(animation, low, high, rate);
            }
        }
        clips[size++].set(animation, low, high, rate);
    }

    /** Moves the frame number within a clip. The frame that ends the clip is never left, so its hooks never fire. */
    private void play(Clip clip, boolean loops, double to, Frame offset) {
        boolean forward = clip.rate > 0;
        int first = (int) frame;
        int count = Math.abs(Math.min((int) to, clip.high) - first);
        if (!onlyCountsFrames()) {
            if (wholeFrames) {
                WholeFrames.step(clip, first, count, drift, offset);
            } else {
                PartialFrames.play(clip, loops, frame, to, drift, offset);
            }
        }
        for (int i = 0; clip.animation.hasHooks() && i < count; i++) {
            hooks.addAll(clip.animation.hooks(forward ? first + i : first - i), forward);
        }
        frame = to;
    }

    private void changeOver(Clip finished, Clip next, Frame offset) {
        // Finished links are still counted here, so a cycle that wraps in the call that ended them is reported too.
        if (size > 1) {
            hooks.addAnimationDone();
        }
        if (wholeFrames) {
            WholeFrames.step(finished, finished.low, finished.rate < 0 ? 1 : 0, drift, offset);
            WholeFrames.step(next, next.low, next.rate > 0 ? 1 : 0, drift, offset);
        }
        frame = next.start();
    }

    private void drift(float seconds, Frame offset) {
        if (wholeFrames) {
            WholeFrames.drift(drift, seconds, offset);
        } else {
            PartialFrames.drift(drift, seconds, offset);
        }
    }

    private void removeFirst(int count) {
        if (count > 0) {
            size = (short) (size - count);
            for (int i = 0; i < size; i++) {
                clips[i].set(clips[i + count]);
            }
        }
    }
}
