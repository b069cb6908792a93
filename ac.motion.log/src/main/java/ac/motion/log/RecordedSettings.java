package ac.motion.log;

import ac.motion.api.MotionWorld;
import ac.motion.api.WorldBuilder;
import ac.motion.api.entity.Finding;
import ac.motion.api.profile.Profile;
import ac.motion.api.spi.Provider;
import ac.motion.api.spi.ReportJudge;
import ac.motion.api.spi.TransportDecoder;
import ac.motion.log.internal.WorldLine;
import java.util.List;

/** How a recorded world was built. A host's own code, its plugins and collision rules, cannot be part of it. */
public final class RecordedSettings {
    private final WorldLine line;

    /** Throws {@link IllegalArgumentException} for a setting that no world can have. */
    RecordedSettings(WorldLine line) {
        this.line = line;
        applyValues(MotionWorld.builder());
    }

    static RecordedSettings of(MotionWorld world) {
        return new RecordedSettings(new WorldLine(
                world.profile(),
                world.fixedStep(),
                world.missingGeometry(),
                world.dropsOutOfView(),
                world.dropsBehindWalls(),
                world.maxEntities(),
                world.hasGameFiles(),
                idsOf(world.providers()),
                world.refusedFindings().map(List::copyOf).orElse(null)));
    }

    /** Transports are left out, since a recording holds what they decoded. A referee is a setting. */
    private static List<String> idsOf(List<Provider> providers) {
        return providers.stream()
                .filter(provider -> !(provider instanceof TransportDecoder || provider instanceof ReportJudge))
                .map(Provider::id)
                .distinct()
                .toList();
    }

    WorldLine line() {
        return line;
    }

    /** The world's profile. */
    public Profile profile() {
        return line.profile();
    }

    /** Whether the world had game files. A replay needs the same ones. */
    public boolean hadGameFiles() {
        return line.gameFiles();
    }

    /** Gives a builder these settings, and leaves out the providers that the recorded world did not have. */
    public WorldBuilder applyTo(WorldBuilder builder) {
        idsOf(builder.providers()).stream()
                .filter(id -> !line.providers().contains(id))
                .forEach(builder::without);
        return applyValues(builder);
    }

    /** The ids of the recorded world's providers that a builder lacks. Without them a replay may differ. */
    public List<String> providersMissingFrom(WorldBuilder builder) {
        List<String> present = idsOf(builder.providers());
        return line.providers().stream().filter(id -> !present.contains(id)).toList();
    }

    private WorldBuilder applyValues(WorldBuilder builder) {
        if (line.referee() != null) {
            builder.referee(line.referee().toArray(Finding.Kind[]::new));
        }
        if (line.fixedStep() != 0) {
            builder.fixedStep(line.fixedStep());
        }
        return builder.profile(line.profile())
                .missingGeometry(line.missingGeometry())
                .dropOutOfView(line.dropOutOfView())
                .dropBehindWalls(line.dropBehindWalls())
                .maxEntities(line.maxEntities());
    }
}
