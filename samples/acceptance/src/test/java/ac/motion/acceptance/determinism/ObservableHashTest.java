package ac.motion.acceptance.determinism;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.WorldBuilder;
import ac.motion.api.profile.MissingGeometry;
import ac.motion.api.profile.Profile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * Pins what users can observe, on every JVM. A restructuring or a short cut must leave every hash as it is. After a
 * change that is meant to alter behaviour, run this with {@code -Drepin=true}, and explain each changed line in the
 * commit.
 */
class ObservableHashTest {
    private static final Path PINS = Path.of(System.getProperty("basedir"), "src/test/resources/observable-hashes.txt");
    private static final int SEEDS = 12;

    @Test
    void everySceneGivesItsPinnedHashes() throws IOException {
        List<String> lines = new ArrayList<>(List.of("scene profile world: poses notices to-server to-clients"));
        for (Profile profile : Profile.builtIn()) {
            for (String world : List.of("files", "no-files", "no-table")) {
                lines.add("mixed %s %s: %s".formatted(profile.name(), world, mixedScene(profile, world)));
                lines.add("random %s %s: %s".formatted(profile.name(), world, randomEvents(profile, world)));
            }
        }
        if (Boolean.getBoolean("repin")) {
            Files.write(PINS, lines);
        }
        assertThat(lines).containsExactlyInAnyOrderElementsOf(Files.readAllLines(PINS));
    }

    private static String mixedScene(Profile profile, String kind) throws IOException {
        Witness witness = new Witness();
        witness.watch(builder(profile, kind), (world, afterFrame) -> MixedScene.play(world, 1200, afterFrame));
        return witness.hashes();
    }

    private static String randomEvents(Profile profile, String kind) throws IOException {
        Witness witness = new Witness();
        for (int seed = 0; seed < SEEDS; seed++) {
            RandomEvents events = new RandomEvents(seed);
            WorldBuilder builder = builder(profile, kind).missingGeometry(MissingGeometry.values()[seed % 3]);
            witness.watch(
                    seed % 5 == 0 ? builder.fixedStep(0.05) : builder,
                    (world, afterFrame) -> events.play(world, 150, afterFrame));
        }
        return witness.hashes();
    }

    private static WorldBuilder builder(Profile profile, String kind) {
        return switch (kind) {
            case "files" -> Fixtures.world(profile);
            case "no-files" -> MotionWorld.builder().profile(profile);
            default -> Fixtures.world(profile).without("table");
        };
    }
}
