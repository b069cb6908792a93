package ac.motion.api.asset;

import org.jspecify.annotations.Nullable;

/** Some frames of an animation, played at a rate. Retail: {@code AnimData}. */
public final class AnimationRange {
    private final @Nullable Animation animation;
    private final int lowFrame;
    private final int highFrame;
    private final float frameRate;

    private AnimationRange(@Nullable Animation animation, int low, int high, float frameRate) {
        int last = animation == null ? 0 : animation.frameCount() - 1;
        this.animation = animation;
        this.lowFrame = Math.max(0, Math.min(low, last));
        this.highFrame = Math.max(lowFrame, high < 0 ? last : Math.min(high, last));
        this.frameRate = Checks.number("the frame rate", frameRate);
    }

    /**
     * The frames from {@code low} to {@code high}, both included and brought within the animation. A negative {@code
     * high} means the last frame. The animation is null if it is missing.
     */
    public static AnimationRange of(@Nullable Animation animation, int low, int high, float frameRate) {
        return new AnimationRange(animation, low, high, frameRate);
    }

    /** All frames of an animation. */
    public static AnimationRange whole(Animation animation, float frameRate) {
        return of(animation, 0, -1, frameRate);
    }

    /** The animation, or null if it is missing. */
    public @Nullable Animation animation() {
        return animation;
    }

    /** The first frame, which is within the animation. */
    public int lowFrame() {
        return lowFrame;
    }

    /** The last frame, which is within the animation and not below the first. */
    public int highFrame() {
        return highFrame;
    }

    /** Frames a second. A negative rate plays backward, and 0 holds a pose. */
    public float frameRate() {
        return frameRate;
    }
}
