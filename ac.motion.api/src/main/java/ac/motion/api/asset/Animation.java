package ac.motion.api.asset;

import ac.motion.api.space.CellId;
import ac.motion.api.space.Frame;
import ac.motion.api.space.FrameView;
import ac.motion.api.space.Pose;
import ac.motion.api.space.ReadOnlyPose;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A run of frames, each with a step of root motion, hooks, and a pose of the body's parts. It has no rate of play. */
public final class Animation {
    private static final int MAX_FRAMES = 1 << 16;
    private static final int FLOATS_PER_FRAME = 7;
    private static final FrameView IDENTITY = new ReadOnlyPose(new Pose());

    private final int id;
    private final FrameView[] steps;
    private final boolean hasRootMotion;
    private final List<List<AnimationHook>> hooks;
    private final boolean[] hooked;
    private final boolean hasHooks;
    private final int partCount;
    private final Supplier<float[]> partLoader;
    private volatile float @Nullable [] partFrames;

    private Animation(Builder builder) {
        id = builder.id;
        steps = builder.steps.clone();
        hasRootMotion = builder.hasRootMotion;
        hooks = IntStream.range(0, steps.length)
                .mapToObj(frame -> List.copyOf(builder.hooks.getOrDefault(frame, List.of())))
                .toList();
        hooked = new boolean[steps.length];
        builder.hooks.keySet().forEach(frame -> hooked[frame] = true);
        hasHooks = !builder.hooks.isEmpty();
        partCount = builder.partCount;
        partLoader = builder.partLoader;
    }

    /** Starts an animation of 1 to 65,536 frames, with no root motion, hooks or parts. */
    public static Builder builder(int id, int frameCount) {
        return new Builder(id, frameCount);
    }

    /** The animation's id. */
    public int id() {
        return id;
    }

    /** How many frames there are; at least one. */
    public int frameCount() {
        return steps.length;
    }

    /** Whether the frames have steps of root motion. Retail: position frames. */
    public boolean hasRootMotion() {
        return hasRootMotion;
    }

    /** The step made in one frame, in the body's own axes; the identity if there is no root motion. */
    public FrameView rootMotion(int frame) {
        return steps[frame];
    }

    /** A frame's hooks, in the order that they fire. */
    public List<AnimationHook> hooks(int frame) {
        return hooked[frame] ? hooks.get(frame) : List.of();
    }

    /** Whether any frame has a hook. */
    public boolean hasHooks() {
        return hasHooks;
    }

    /** How many parts each frame poses. */
    public int partCount() {
        return partCount;
    }

    /**
     * Fills {@code dest} with a part's frame, relative to the body. The first call loads the poses of all frames.
     *
     * @throws AssetException if they cannot be loaded
     */
    public Frame partFrame(int frame, int part, Frame dest) {
        int at = (Objects.checkIndex(frame, steps.length) * partCount + Objects.checkIndex(part, partCount))
                * FLOATS_PER_FRAME;
        float[] loaded = partFrames;
        float[] all = loaded == null ? loadPartFrames() : loaded;
        return dest.setIdentity()
                .setOrigin(all[at], all[at + 1], all[at + 2])
                .setRotation(all[at + 3], all[at + 4], all[at + 5], all[at + 6]);
    }

    @Override
    public String toString() {
        return "Animation " + CellId.format(id);
    }

    /** Threads that race here load equal values, so there is no lock. */
    private float[] loadPartFrames() {
        float[] all = partLoader.get().clone();
        try {
            int length = steps.length * partCount * FLOATS_PER_FRAME;
            Checks.between("the number of floats in the part frames", all.length, length, length);
            for (float value : all) {
                Checks.number("a number of a part frame", value);
            }
        } catch (IllegalArgumentException e) {
            throw new AssetException(toString(), String.valueOf(e.getMessage()));
        }
        partFrames = all;
        return all;
    }

    /** Collects an animation's data. */
    public static final class Builder {
        private final int id;
        private final FrameView[] steps;
        private final Map<Integer, List<AnimationHook>> hooks = new HashMap<>();
        private boolean hasRootMotion;
        private int partCount;
        private Supplier<float[]> partLoader = () -> new float[0];

        private Builder(int id, int frameCount) {
            this.id = id;
            steps = new FrameView[Checks.between("the number of frames", frameCount, 1, MAX_FRAMES)];
            Arrays.fill(steps, IDENTITY);
        }

        /** Sets the step made in one frame, in the body's own axes. */
        public Builder rootMotion(int frame, FrameView step) {
            steps[checked(frame)] = Checks.frame("a step of root motion", step);
            hasRootMotion = true;
            return this;
        }

        /** Adds a hook after those that the frame already has. */
        public Builder addHook(int frame, AnimationHook hook) {
            hooks.computeIfAbsent(checked(frame), unused -> new ArrayList<>()).add(hook);
            return this;
        }

        /**
         * Says how to load the poses, which is put off until one is asked for and may happen on any thread. The loader
         * gives x, y, z, qw, qx, qy, qz for each part of frame 0, then of frame 1, and so on.
         */
        public Builder partFrames(int partCount, Supplier<float[]> loader) {
            this.partCount = Checks.between("the number of parts", partCount, 0, Setup.MAX_PARTS);
            partLoader = Objects.requireNonNull(loader);
            return this;
        }

        /** Makes the animation. */
        public Animation build() {
            return new Animation(this);
        }

        private int checked(int frame) {
            return Checks.between("the frame", frame, 0, steps.length - 1);
        }
    }
}
