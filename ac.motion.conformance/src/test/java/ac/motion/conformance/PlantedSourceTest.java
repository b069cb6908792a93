package ac.motion.conformance;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ac.motion.api.asset.GeometrySource;
import ac.motion.api.asset.InteriorCell;
import ac.motion.api.asset.Landblock;
import ac.motion.api.asset.MotionData;
import ac.motion.api.asset.MotionTable;
import ac.motion.api.asset.Setup;
import ac.motion.api.asset.TableSource;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.spi.GeometryProvider;
import ac.motion.api.spi.MotionTableProvider;
import ac.motion.api.spi.WorldContext;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** Faulty sources of tables and geometry. */
class PlantedSourceTest {
    private static final int TABLE = 0x09000001;
    private static final int CELL = 0xA9B40013;

    @Test
    void faultyTableProvidersFail() {
        AtomicInteger calls = new AtomicInteger();

        fails(new Tables(id -> table(id + 1, 1))::givesTablesThatCanBePlayed, "with the id that was asked for");
        fails(
                new Tables(id -> MotionTable.builder(id, MotionCommand.MAGIC).build())::givesTablesThatCanBePlayed,
                "Give its default stance a default substate");
        fails(new Tables(id -> table(id, calls.incrementAndGet()))::isDeterministic, "from its id alone");
        fails(new Tables(id -> table(id, 1))::leavesUnknownIdsToOthers, "Return null");
        fails(new Tables(id -> List.<MotionTable>of().get(id))::leavesUnknownIdsToOthers, "Return null");
    }

    @Test
    void faultyGeometryProvidersFail() {
        AtomicInteger calls = new AtomicInteger();

        fails(new Terrain(cell -> cell == CELL ? block(cell, 0) : null)::givesWhatIsAskedFor, "ignore the low 16 bits");
        fails(new Terrain(cell -> block(cell, calls.incrementAndGet()))::isDeterministic, "from its id alone");
        fails(new Terrain(cell -> block(CELL, 0))::leavesUnknownIdsToOthers, "Return null");
    }

    private static MotionTable table(int id, float speed) {
        return MotionTable.builder(id, MotionCommand.MAGIC)
                .defaultSubstate(MotionCommand.MAGIC, MotionCommand.READY)
                .cycle(
                        MotionCommand.MAGIC,
                        MotionCommand.READY,
                        MotionData.builder().velocity(0, speed, 0).build())
                .build();
    }

    private static Landblock block(int cell, float height) {
        return Landblock.builder(cell).height(4, 4, height).build();
    }

    private static void fails(ThrowingCallable test, String advice) {
        assertThatThrownBy(test).isInstanceOf(AssertionError.class).hasMessageContaining(advice);
    }

    private record Tables(TableSource source) implements MotionTableProviderContract, MotionTableProvider {
        @Override
        public MotionTableProvider provider() {
            return this;
        }

        @Override
        public List<Integer> tableIds() {
            return List.of(TABLE);
        }

        @Override
        public String id() {
            return "planted";
        }

        @Override
        public TableSource open(WorldContext world) {
            return source;
        }
    }

    private record Terrain(IntFunction<Landblock> blocks)
            implements GeometryProviderContract, GeometryProvider, GeometrySource {
        @Override
        public GeometryProvider provider() {
            return this;
        }

        @Override
        public List<Integer> setupIds() {
            return List.of();
        }

        @Override
        public List<Integer> cellIds() {
            return List.of(CELL);
        }

        @Override
        public String id() {
            return "planted";
        }

        @Override
        public GeometrySource open(WorldContext world) {
            return this;
        }

        @Override
        public Setup setup(int id) {
            return null;
        }

        @Override
        public Landblock landblock(int cell) {
            return blocks.apply(cell);
        }

        @Override
        public InteriorCell interior(int cell) {
            return null;
        }
    }
}
