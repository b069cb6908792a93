package ac.motion.cli.bench;

import ac.motion.api.MotionWorld;
import ac.motion.api.asset.Landblock;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.Spawn;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Position;
import ac.motion.dat.GameFiles;
import java.io.IOException;
import java.nio.file.Path;
import org.joml.Vector3f;

/** The benchmark's work: humans on a grid over three landblocks, who all run in circles. */
public final class Crowd implements AutoCloseable {
    public static final int TICKS_A_SECOND = 16;

    private static final int HUMAN = 0x02000001;
    private static final int FIRST_ID = 0x80000001;
    private static final int[] BLOCKS = {0xA9B4FFFF, 0xAAB4FFFF, 0xA9B5FFFF};

    private final MotionWorld world;
    private long ticks;

    private Crowd(MotionWorld world) {
        this.world = world;
    }

    public static Crowd gather(Path folder, int size) throws IOException {
        GameFiles files = GameFiles.open(folder);
        Landblock[] blocks = new Landblock[BLOCKS.length];
        for (int i = 0; i < BLOCKS.length; i++) {
            Landblock block = files.landblock(BLOCKS[i]);
            if (block == null) {
                throw new IOException(folder + ": the benchmark needs the landblock " + CellId.format(BLOCKS[i]));
            }
            blocks[i] = block;
        }
        MotionWorld world =
                MotionWorld.builder().profile(Profile.RETAIL).with(files).build();
        Movement circling = Movement.of(InterpretedState.builder()
                .forward(MotionCommand.RUN_FORWARD)
                .turn(MotionCommand.TURN_RIGHT)
                .build());
        int side = (int) Math.ceil(Math.sqrt(Math.ceil(size / 3.0)));
        double gap = Math.max(3, 174.0 / side);
        for (int i = 0; i < size; i++) {
            int column = i / 3 % side;
            int row = i / 3 / side;
            Position spot = onTheGround(blocks[i % 3], (float) (6.1 + gap * column), (float) (9.3 + gap * row));
            world.order(
                    world.spawn(Spawn.builder(FIRST_ID + i)
                            .setup(HUMAN)
                            .position(spot)
                            .build()),
                    circling);
        }
        return new Crowd(world);
    }

    /** On the higher of the two ways to split a cell into triangles. Placement steps down from there. */
    private static Position onTheGround(Landblock block, float x, float y) {
        int i = (int) (x / CellId.CELL_SIZE);
        int j = (int) (y / CellId.CELL_SIZE);
        float east = x / CellId.CELL_SIZE - i;
        float north = y / CellId.CELL_SIZE - j;
        float corner = block.height(i, j);
        float twist = block.height(i + 1, j + 1) - block.height(i + 1, j) - block.height(i, j + 1) + corner;
        float z = corner
                + east * (block.height(i + 1, j) - corner)
                + north * (block.height(i, j + 1) - corner)
                + Math.max(twist * Math.min(east, north), twist * Math.max(0, east + north - 1));
        int cell = CellId.outdoor(8 * CellId.blockX(block.id()) + i, 8 * CellId.blockY(block.id()) + j);
        return Position.of(cell, x, y, z + 0.005f, 0);
    }

    /** Runs one second of game time. */
    public void runOneSecond() {
        for (int i = 0; i < TICKS_A_SECOND; i++) {
            world.advanceTo((double) ++ticks / TICKS_A_SECOND);
        }
    }

    long onWalkableGround() {
        return world.entities().stream().filter(Entity::onWalkable).count();
    }

    /** The mean of how fast the bodies moved in the last tick, in m/s. */
    double meanSpeed() {
        return world.entities().stream()
                .mapToDouble(entity -> entity.measuredVelocity(new Vector3f()).length())
                .average()
                .orElse(0);
    }

    @Override
    public void close() {
        world.close();
    }
}
