package ac.motion.dat.internal;

import ac.motion.api.spi.GeometryProvider;
import ac.motion.api.spi.MotionTableProvider;
import ac.motion.api.spi.WorldContext;
import ac.motion.dat.GameFiles;
import com.google.auto.service.AutoService;

/** Gives a world the tables and the geometry in the folder that its host named, or nothing if the host named none. */
@AutoService({MotionTableProvider.class, GeometryProvider.class})
public final class DatProvider implements MotionTableProvider, GeometryProvider {
    public DatProvider() {}

    @Override
    public String id() {
        return GameFiles.PROVIDER_ID;
    }

    /** A world asks once for tables and once for geometry, and gets the same files both times. */
    @Override
    public WorldFiles open(WorldContext world) {
        return world.shared(
                WorldFiles.class,
                () -> new WorldFiles(world.gameFiles().map(GameFiles::open).orElse(null)));
    }
}
