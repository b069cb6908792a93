package ac.motion.table.internal;

import ac.motion.api.asset.Animation;
import ac.motion.api.asset.MotionTable;
import ac.motion.api.space.Frame;
import ac.motion.api.space.FrameView;
import ac.motion.api.state.SavedValues;
import ac.motion.api.state.StateHash;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A place in a sequence: some frames of an animation, at a signed rate. Clips are reused. Retail: {@code AnimSequenceNode}. */
final class Clip {
    Animation animation;

    // An animation has at most 65,536 frames.
    char low;
    char high;

    /** Frames a second. */
    float rate;

    Clip(Animation animation, int low, int high, float rate) {
        this.animation = animation;
        set(animation, low, high, rate);
    }

    void set(Animation animation, int low, int high, float rate) {
        this.animation = animation;
        this.low = (char) low;
        this.high = (char) high;
        this.rate = rate;
    }

    void set(Clip other) {
        set(other.animation, other.low, other.high, other.rate);
    }

    boolean playsAs(Clip other) {
        return animation.equals(other.animation) && low == other.low && high == other.high && rate == other.rate;
    }

    /** The frame number at which it starts: the bottom of its first frame or, in reverse, the top of its last. */
    double start() {
        // In a very long animation a float is too coarse to hold the epsilon.
        return rate >= 0 ? low : Math.min(high + 1 - Frame.EPSILON, Math.nextDown(high + 1f));
    }

    /** The frame number at which it is finished. */
    double end() {
        return rate >= 0 ? high + 1 : low;
    }

    /** How long one pass takes; infinite if it holds a pose. */
    double seconds() {
        return Math.abs((end() - start()) / rate);
    }

    /**
     * The root motion that belongs to a frame. Looping forward, retail takes the first frame's step in place of the
     * last's, which decides a cycle's mean speed.
     */
    FrameView step(int frame, boolean loops) {
        return animation.rootMotion(loops && frame == high && rate > 0 ? low : frame);
    }

    /** Adds the mean velocity of its root motion as it loops. */
    Vector3f addMeanVelocity(Vector3f sum) {
        float passes = rate / (high - low + 1);
        for (int frame = low; animation.hasRootMotion() && frame <= high; frame++) {
            FrameView step = step(frame, true);
            sum.add(step.x() * passes, step.y() * passes, step.z() * passes);
        }
        return sum;
    }

    void save(SavedValues values) {
        values.exchange("animation", animation.id());
        values.exchange("low", (int) low);
        values.exchange("high", (int) high);
        values.exchange("rate", rate);
    }

    /** The saved clip, or null if the table has no such frames. */
    static @Nullable Clip resume(SavedValues values, MotionTable table) {
        Animation animation = table.animation(values.exchange("animation", 0));
        int low = values.exchange("low", -1);
        int high = values.exchange("high", -1);
        return animation == null || low < 0 || high < low || high >= animation.frameCount()
                ? null
                : new Clip(animation, low, high, values.exchange("rate", 0f));
    }

    void hash(StateHash hash) {
        hash.add(animation.id()).add(low).add(high).add(rate);
    }
}
