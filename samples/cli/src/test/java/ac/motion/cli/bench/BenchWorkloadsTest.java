package ac.motion.cli.bench;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.api.entity.Entity;
import ac.motion.cli.Run;
import ac.motion.cli.bench.work.Episode;
import ac.motion.cli.bench.work.Workload;
import ac.motion.dat.GameFiles;
import java.nio.file.Path;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BenchWorkloadsTest {
    private static final Path DAT = Path.of(System.getProperty("fixtures"), "dat");

    @ParameterizedTest
    @CsvSource({
        "CROWD_100, 100, 4.1, 4.4",
        "DUNGEON, 38, 2, 4.3",
        "DUNGEON_SPARSE, 8, 2, 4.3",
        "TOWN, 48, 2, 4.3",
        "TOWN_MOVETO, 48, 0.05, 4.3",
        "MELEE, 324, 0.3, 5",
        "MISSILES, 1000, 14.9, 15.1",
        "ONE_SPOT_100, 100, 2.4, 2.8",
        "CLIENT, 200, 3.9, 4.3"
    })
    void aWorkloadHasItsBodiesInTheWorldAndOnTheMove(Workload workload, int size, double slowest, double fastest) {
        try (Episode episode = workload.begin(GameFiles.open(DAT))) {
            episode.run(16);
            assertThat(episode.world().entities()).hasSize(size).allMatch(Entity::isInWorld);
            assertThat(episode.world().entities().stream()
                            .mapToDouble(body ->
                                    body.measuredVelocity(new Vector3f()).length())
                            .average()
                            .orElseThrow())
                    .isBetween(slowest, fastest);
        }
    }

    @Test
    void theCommandPrintsALineForEachWorkload() {
        assertThat(Run.of("bench", "--dat", DAT, "--workload", "dungeon-sparse,one-spot-100", "--seconds", 0)
                        .result())
                .matches("dungeon-sparse: \\d+ ns \\S+ B per entity-tick\none-spot-100: .*\n");
        assertThat(Run.of("bench", "--dat", DAT, "--workload", "dungeon-sparse", "--percentiles", "--seconds", 0)
                        .result())
                .startsWith("dungeon-sparse: of 480 ticks the median took");
        Run.of("bench", "--dat", DAT).assertFails(2, "give either --entities N, or --workload NAME");
    }
}
