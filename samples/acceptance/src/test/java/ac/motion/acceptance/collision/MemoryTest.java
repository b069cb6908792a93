package ac.motion.acceptance.collision;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.acceptance.support.SteadyAllocation;
import ac.motion.api.MotionWorld;
import ac.motion.api.asset.Landblock;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.Impact;
import ac.motion.api.entity.WorldListener;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Position;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MemoryTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "on hills across a border, 0xAAB40003, 0, 60, 24, 25",
        "among props, 0xA8B40014, 60, 80, 20, 25",
        "at the building's door, 0xA8B4002E, 137, 132, 20, 25",
        "in a room, 0x01AB0100, 10, -10, 0.005, 25",
        "on the stairs, 0x01AB0107, 10, -25.5, 0.005, 25",
        // The warm-up lasts until both landblocks have had their one warning.
        "next to an absent landblock, 0xA8B40005, 1, 100, 20, 75"
    })
    @Tag(SteadyAllocation.TAG)
    void aSteadyTickWithCollisionsAllocatesNothing(
            String name, long cell, float x, float y, float z, int warmUpSeconds) {
        int[] touches = {0};
        WorldListener counter = new WorldListener() {
            @Override
            public void collisionBegan(Entity entity, Entity other, Impact impact) {
                touches[0]++;
            }
        };
        try (MotionWorld world =
                Fixtures.world(Profile.RETAIL).listener(counter).build()) {
            for (int id = 1; id <= 12; id++) {
                InterpretedState circling = InterpretedState.builder()
                        .forward(MotionCommand.RUN_FORWARD)
                        .turn(MotionCommand.TURN_RIGHT)
                        .turnSpeed(1 + id / 10f)
                        .build();
                world.spawn(Fixtures.human(id, Position.of((int) cell, x, y, z, 30 * id))
                        .movement(Movement.of(circling))
                        .build());
            }
            Fixtures.tick(world, 16 * warmUpSeconds);
            touches[0] = 0;

            assertThat(SteadyAllocation.ofWarm(() -> Fixtures.tick(world, 16 * 600)))
                    .isZero();
            assertThat(touches[0]).isPositive();
        }
    }

    @Test
    void aRunThroughManyLandblocksKeepsOnlyTheLastFew() {
        List<WeakReference<Landblock>> read = new ArrayList<>();
        EditedWorld endless = new EditedWorld() {
            @Override
            public Landblock landblock(int cell) {
                Landblock block = Landblock.builder(cell).build();
                read.add(new WeakReference<>(block));
                return block;
            }
        };
        try (MotionWorld world = endless.builder().build()) {
            Entity runner = world.spawn(Fixtures.human(1, Fixtures.at(0x40400001, 100, 100, 0, 90))
                    .movement(Fixtures.gait(MotionCommand.RUN_FORWARD, 4))
                    .build());

            Fixtures.tick(world, 16 * 1200);
            System.gc();

            assertThat(CellId.blockX(runner.position().cell())).isGreaterThan(0x40 + 95);
            assertThat(read).hasSizeBetween(3 * 95, 3 * 105);
            assertThat(read).filteredOn(block -> block.get() != null).hasSizeLessThanOrEqualTo(3 * 5);
        }
    }
}
