package ac.motion.api.asset;

import ac.motion.api.space.FrameView;
import java.util.List;

/** The outer shell of a building, and its ways in. */
public final class Building {
    private final int setupId;
    private final FrameView frame;
    private final List<BuildingPortal> portals;

    private Building(int setupId, FrameView frame, List<BuildingPortal> portals) {
        this.setupId = setupId;
        this.frame = Checks.frame("a building's frame", frame);
        this.portals = List.copyOf(portals);
    }

    /** A shell at a frame in its landblock. */
    public static Building of(int setupId, FrameView frame, List<BuildingPortal> portals) {
        return new Building(setupId, frame, portals);
    }

    /** The shell, for {@link GeometrySource#setup}. */
    public int setupId() {
        return setupId;
    }

    /** Where it is, in its landblock's coordinates. */
    public FrameView frame() {
        return frame;
    }

    /** The ways in. */
    public List<BuildingPortal> portals() {
        return portals;
    }
}
