package ac.motion.api.asset;

import ac.motion.api.space.FrameView;

/** Something that is part of the world and never moves, such as a statue. */
public final class StaticObject {
    private final int setupId;
    private final FrameView frame;

    private StaticObject(int setupId, FrameView frame) {
        this.setupId = setupId;
        this.frame = Checks.frame("a static object's frame", frame);
    }

    /** A body at a frame in its landblock. */
    public static StaticObject of(int setupId, FrameView frame) {
        return new StaticObject(setupId, frame);
    }

    /** The body, for {@link GeometrySource#setup}. */
    public int setupId() {
        return setupId;
    }

    /** Where it is, in its landblock's coordinates. */
    public FrameView frame() {
        return frame;
    }
}
