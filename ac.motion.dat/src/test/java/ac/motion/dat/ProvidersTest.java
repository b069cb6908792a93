package ac.motion.dat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ac.motion.api.MotionWorld;
import ac.motion.api.WorldBuilder;
import ac.motion.api.asset.AssetException;
import ac.motion.api.asset.GeometrySource;
import ac.motion.api.asset.MotionTable;
import ac.motion.api.asset.TableSource;
import ac.motion.api.spi.MotionTableProvider;
import ac.motion.api.spi.Provider;
import ac.motion.api.spi.WorldContext;
import ac.motion.dat.internal.DatProvider;
import org.junit.jupiter.api.Test;

class ProvidersTest {
    private static final int HUMAN_TABLE = 0x09000001;

    private final Probe probe = new Probe();
    private final WorldBuilder builder = MotionWorld.builder().with(probe);

    @Test
    void bothProvidersOfAWorldShareOneOpeningOfTheFiles() {
        GeometrySource geometry;
        try (MotionWorld world = builder.gameFiles(Install.FIXTURES).build()) {
            TableSource tables = new DatProvider().open(probe.context);
            geometry = new DatProvider().open(probe.context);

            assertThat(world.providers()).extracting(Provider::id).contains("dat");
            assertThat(geometry).isSameAs(tables);
            assertThat(tables.table(HUMAN_TABLE)).isNotNull();
            assertThat(geometry.setup(0x02000001)).isNotNull();
            assertThat(geometry.landblock(0xA9B40001)).isNotNull();
            assertThat(geometry.interior(0x01AB0100)).isNotNull();
            assertThat(geometry.scenes(0x0804)).hasSize(2);
        }
        assertThat(geometry.setup(0x02000001))
                .as("a closed world lets go of the files")
                .isNull();
    }

    @Test
    void aWorldWithNoFolderHasNoAssets() {
        try (MotionWorld world = builder.build()) {
            assertThat(world.hasGameFiles()).isFalse();
            assertThat(new DatProvider().open(probe.context).table(HUMAN_TABLE)).isNull();
            assertThat(new DatProvider().open(probe.context).scenes(0x0804)).isEmpty();
        }
    }

    @Test
    void aWrongFolderFailsTheBuild() {
        assertThatThrownBy(builder.gameFiles(Install.FIXTURES.getParent())::build)
                .isInstanceOf(AssetException.class)
                .hasMessageContaining("there is no client_portal.dat");
    }

    @Test
    void aHandleTakesThePlaceOfTheFoundProviderAndOutlivesItsWorlds() {
        GameFiles files = GameFiles.open(Install.FIXTURES);
        MotionTable table = files.table(HUMAN_TABLE);
        builder.with(files);
        for (int i = 0; i < 2; i++) {
            try (MotionWorld world = builder.build()) {
                assertThat(world.providers())
                        .filteredOn(found -> found.id().equals("dat"))
                        .containsOnly(files);
                assertThat(files.open(probe.context).table(HUMAN_TABLE))
                        .isNotNull()
                        .isSameAs(table);
            }
        }
    }

    /** Gets hold of a real world's context. */
    private static final class Probe implements MotionTableProvider {
        private WorldContext context;

        @Override
        public String id() {
            return "probe";
        }

        @Override
        public TableSource open(WorldContext world) {
            context = world;
            return id -> null;
        }
    }
}
