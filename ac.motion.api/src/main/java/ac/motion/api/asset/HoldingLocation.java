package ac.motion.api.asset;

import ac.motion.api.space.FrameView;

/** Where a body holds something, such as a weapon in its hand. */
public final class HoldingLocation {
    private final int part;
    private final FrameView frame;

    private HoldingLocation(int part, FrameView frame) {
        this.part = part;
        this.frame = Checks.frame("a holding location", frame);
    }

    /** The place at this frame, relative to a part. */
    public static HoldingLocation of(int part, FrameView frame) {
        return new HoldingLocation(part, frame);
    }

    /** The part that it moves with. A number that is no part of the setup stands for the body itself. */
    public int part() {
        return part;
    }

    /** Where it is, relative to that part. */
    public FrameView frame() {
        return frame;
    }
}
