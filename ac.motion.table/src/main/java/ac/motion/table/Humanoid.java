package ac.motion.table;

import ac.motion.api.asset.MotionTable;
import ac.motion.table.internal.HumanoidTable;

/** The motion table that a creature gets when its own is missing. */
public final class Humanoid {
    private Humanoid() {}

    /**
     * The built-in table. Its walk cycle and its speeds of running, sidestepping and turning are the game's; the rest
     * is invented. It has no hooks. Its animations pose a figure of its own, which {@code Entity.figure()} gives:
     * hips, chest, head and visor, and then, first on the left, upper arm, forearm, hand, thigh, shin and foot.
     */
    public static MotionTable table() {
        return HumanoidTable.TABLE;
    }
}
