package ac.motion.acceptance.host;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.api.MotionWorld;
import ac.motion.api.WorldBuilder;
import ac.motion.api.entity.Outcome;
import ac.motion.api.entity.WorldListener;
import ac.motion.api.event.Spawn;
import ac.motion.api.space.Position;
import ac.motion.dat.GameFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Warnings are few, and name the true cause. */
class WarningsTest implements WorldListener {
    private static final Path DAT = Path.of(System.getProperty("fixtures"), "dat");

    private final List<String> warnings = new ArrayList<>();

    @Override
    public void warning(String message) {
        warnings.add(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"setup", "motion table", "landblock"})
    void onlyTheFirstFewMissingThingsOfAKindAreNamed(String kind) {
        spawnStrangers(MotionWorld.builder().gameFiles(DAT));

        assertThat(warnings)
                .filteredOn(text -> text.contains(kind))
                .hasSize(5)
                .doesNotHaveDuplicates()
                .last()
                .asString()
                .endsWith("No more of this kind will be named.");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void filesThatNothingReadsAreNotSaidToLackAnything(boolean handedIn) {
        WorldBuilder builder = MotionWorld.builder().without("dat");
        spawnStrangers(handedIn ? builder.with(GameFiles.open(DAT)) : builder.gameFiles(DAT));

        assertThat(warnings).containsExactly("The game files are not read, because ac.motion.dat is absent.");
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "7, 7"})
    void aCreationWithAnImpossibleIdIsExplained(int id, int parent) {
        try (MotionWorld world = MotionWorld.builder().listener(this).build()) {
            assertThat(world.apply(Spawn.builder(id).parent(parent).build())).isEqualTo(Outcome.REFUSED);
            world.advance(0.1);
        }

        assertThat(warnings).singleElement().asString().contains("its id is 0 or it is its own parent");
    }

    /** Two entities in each of twenty landblocks, all of whose places, setups and tables the files lack. */
    private void spawnStrangers(WorldBuilder builder) {
        try (MotionWorld world = builder.listener(this).build()) {
            for (int id = 1; id <= 40; id++) {
                int sort = (id + 1) / 2;
                world.spawn(Spawn.builder(id)
                        .setup(0x02007000 + sort)
                        .table(0x09007000 + sort)
                        .position(Position.of(0x10100001 + (sort << 16), 10, 10, 20, 0))
                        .build());
            }
            world.advance(0.1);
        }
    }
}
