package ac.motion.acceptance.collision;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.WorldBuilder;
import ac.motion.api.asset.GeometrySource;
import ac.motion.api.asset.InteriorCell;
import ac.motion.api.asset.Landblock;
import ac.motion.api.asset.Setup;
import ac.motion.api.profile.Profile;
import ac.motion.api.spi.GeometryProvider;
import ac.motion.api.spi.WorldContext;
import ac.motion.dat.GameFiles;

/** The fixture world with some of its records replaced or taken away. It stands in for the game's files. */
class EditedWorld implements GeometryProvider, GeometrySource {
    static final GameFiles FILES = GameFiles.open(Fixtures.DAT);

    /** A world with this geometry and the built-in motion table. */
    final WorldBuilder builder() {
        return MotionWorld.builder().profile(Profile.RETAIL).without("dat").with(this);
    }

    @Override
    public final String id() {
        return "edited";
    }

    @Override
    public final GeometrySource open(WorldContext world) {
        return this;
    }

    @Override
    public Setup setup(int id) {
        return FILES.setup(id);
    }

    @Override
    public Landblock landblock(int cell) {
        return FILES.landblock(cell);
    }

    @Override
    public InteriorCell interior(int cell) {
        return FILES.interior(cell);
    }
}
