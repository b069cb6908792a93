package ac.motion.acceptance.smooth;

import ac.motion.api.MotionWorld;
import ac.motion.api.profile.Profile;
import java.nio.file.Path;

/** The ways in which a client can be set up to move a player. */
enum Rig {
    NO_TABLE(false, false, 0),
    NO_TABLE_ON_TERRAIN(true, false, 0),
    BUILT_IN_TABLE(false, true, 0),
    /** The game files lack this table, so the built-in one stands in. */
    BUILT_IN_TABLE_ON_TERRAIN(true, true, 0x09000FFF),
    ROOT_MOTION_TABLE(true, true, 0x09000001),
    TABLE_WITHOUT_ROOT_MOTION(true, true, 0x09000002);

    static final Path FIXTURES = Path.of(System.getProperty("fixtures"));
    static final int HUMAN = 0x02000001;

    final boolean files;
    final boolean animated;
    final int table;

    Rig(boolean files, boolean animated, int table) {
        this.files = files;
        this.animated = animated;
        this.table = table;
    }

    boolean hasRootMotion() {
        return animated && this != TABLE_WITHOUT_ROOT_MOTION;
    }

    MotionWorld open(Profile profile) {
        var builder = MotionWorld.builder().profile(profile);
        if (files) {
            builder.gameFiles(FIXTURES.resolve("dat"));
        }
        if (!animated) {
            builder.without("table");
        }
        return builder.build();
    }
}
