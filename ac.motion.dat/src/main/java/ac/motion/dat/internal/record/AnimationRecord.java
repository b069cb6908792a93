package ac.motion.dat.internal.record;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** An animation as stored. The part frames are most of its bytes, and stay undecoded until they are asked for. */
public final class AnimationRecord {
    private static final int HAS_ROOT_MOTION = 1;
    private static final int FLOATS = RecordReader.FRAME_SIZE / Float.BYTES;
    private static final int MAX_FRAMES = 1 << 16;

    /** The game's own rotations are this near unit length, and are kept bit for bit. */
    private static final double STORED_PRECISION = 1e-4;

    private final byte[] bytes;
    private final int flags;
    private final int partCount;
    private final List<Floats> rootMotion;
    private final List<List<StoredHook>> hooks = new ArrayList<>();
    private final int[] poseOffsets;

    private AnimationRecord(int id, byte[] bytes) {
        this.bytes = bytes;
        RecordReader in = RecordReader.of(id, bytes);
        flags = in.i32();
        partCount = in.fits("parts", in.i32(), RecordReader.FRAME_SIZE);
        int poseSize = partCount * RecordReader.FRAME_SIZE;
        int frames = in.fits("frames", in.i32(), poseSize + Integer.BYTES);
        if (frames > MAX_FRAMES) {
            throw in.damage("it has " + frames + " frames, but an animation may have " + MAX_FRAMES);
        }
        rootMotion = in.repeat(
                "root motion frames", (flags & HAS_ROOT_MOTION) != 0 ? frames : 0, RecordReader.FRAME_SIZE, in::frame);
        poseOffsets = new int[frames];
        for (int frame = 0; frame < frames; frame++) {
            poseOffsets[frame] = in.position();
            in.skip(poseSize);
            hooks.add(StoredHook.readList(in));
        }
        in.finish(this);
    }

    public static AnimationRecord read(int id, byte[] bytes) {
        return new AnimationRecord(id, bytes);
    }

    public int partCount() {
        return partCount;
    }

    public int frameCount() {
        return poseOffsets.length;
    }

    /** One step for each frame, or none at all. */
    public List<Floats> rootMotion() {
        return rootMotion;
    }

    public List<StoredHook> hooks(int frame) {
        return hooks.get(frame);
    }

    /**
     * Seven floats for each part of each frame. They are wanted long after the animation has been accepted, in the
     * middle of a tick or of drawing, so an invalid one is reported and becomes the identity.
     */
    public float[] partFrames(Consumer<String> onInvalid) {
        int perPose = partCount * FLOATS;
        float[] all = new float[poseOffsets.length * perPose];
        for (int frame = 0; frame < poseOffsets.length; frame++) {
            ByteBuffer.wrap(bytes, poseOffsets[frame], perPose * Float.BYTES)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asFloatBuffer()
                    .get(all, frame * perPose, perPose);
        }
        for (int at = 0; at < all.length; at += FLOATS) {
            double length = Floats.quaternionLength(all, at + 3);
            if (!Floats.isWithinReach(all, at) || !Floats.isNearUnit(length)) {
                onInvalid.accept("part " + (at % perPose / FLOATS) + " of frame " + (at / perPose) + " is invalid");
                Arrays.fill(all, at, at + FLOATS, 0);
                all[at + 3] = 1;
            } else if (Math.abs(length - 1) > STORED_PRECISION) {
                for (int i = at + 3; i < at + FLOATS; i++) {
                    all[i] = (float) (all[i] / length);
                }
            }
        }
        return all;
    }

    Tree describe(Tree tree) {
        List<Object> allHooks = new ArrayList<>();
        for (int frame = 0; frame < hooks.size(); frame++) {
            for (StoredHook hook : hooks.get(frame)) {
                allHooks.add(hook.describe(frame));
            }
        }
        tree.put("flags", flags)
                .put("parts", partCount)
                .put("frames", frameCount())
                .put("posFrames", Tree.each(rootMotion, Floats::describe))
                .put("hooks", allHooks);
        if (partCount > 0 && frameCount() > 0) {
            RecordReader in = new RecordReader(bytes);
            in.skip(poseOffsets[frameCount() - 1]);
            tree.put("lastFramePart0", in.frame());
        }
        return tree;
    }
}
