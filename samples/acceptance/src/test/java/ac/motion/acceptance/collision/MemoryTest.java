package ac.motion.acceptance.collision;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.asset.Landblock;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.WorldListener;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Position;
import ac.motion.conformance.AllocationMeter;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MemoryTest {
    private static final int TICKS = 400;

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "on hills across a border, 0xAAB40003, 0, 60, 24",
        "among props, 0xA8B40014, 60, 80, 20",
        "at the building's door, 0xA8B4002E, 137, 132, 20",
        "in a room, 0x01AB0100, 10, -10, 0.005",
        "on the stairs, 0x01AB0107, 10, -25.5, 0.005",
        "next to an absent landblock, 0xA8B40005, 1, 100, 20"
    })
    void aSteadyTickWithCollisionsAllocatesNothing(String name, long cell, float x, float y, float z) {
        int[] touches = {0};
        WorldListener counter = new WorldListener() {
            @Override
            public void collisionBegan(Entity entity, Entity other, Vector3fc relativeVelocity) {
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
            Runnable ticks = () -> Fixtures.tick(world, TICKS);
            ticks.run();
            touches[0] = 0;

            // A list may still grow when more bodies meet than ever before, but that cannot go on.
            long least = IntStream.range(0, 3)
                    .mapToLong(round -> AllocationMeter.bytesAllocatedBy(ticks))
                    .min()
                    .orElseThrow();

            assertThat(least).isZero();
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
