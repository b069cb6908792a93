package ac.motion.cli.bench.work;

import ac.motion.api.MotionWorld;
import ac.motion.api.asset.AssetException;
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
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/** One world of a workload, with its bodies and what its host does before each tick. */
public final class Episode implements AutoCloseable {
    /** A server's ticks in a second. */
    public static final int SERVER_RATE = 16;

    static final int HUMAN = 0x02000001;
    static final Movement CIRCLING = turning(MotionCommand.RUN_FORWARD, 1);

    final MotionWorld world;
    final List<Entity> bodies = new ArrayList<>();
    IntConsumer beforeTick = tick -> {};

    private final GameFiles files;
    private final int rate;
    private int ticks;
    private int nextId = 0x80000001;

    Episode(GameFiles files, Profile profile, int rate) {
        this.files = files;
        this.rate = rate;
        world = MotionWorld.builder().profile(profile).with(files).build();
    }

    /** The running crowd at any size, before its first tick. */
    public static Episode ofCrowd(GameFiles files, int size) {
        Episode episode = new Episode(files, Profile.RETAIL, SERVER_RATE);
        OpenCountry.crowd(episode, size, true);
        return episode;
    }

    public MotionWorld world() {
        return world;
    }

    public int size() {
        return bodies.size();
    }

    public void run(int count) {
        for (int i = 0; i < count; i++) {
            beforeTick.accept(ticks);
            world.advanceTo((double) ++ticks / rate);
        }
    }

    @Override
    public void close() {
        world.close();
    }

    Spawn.Builder next(int setup, Position spot) {
        return Spawn.builder(nextId++).setup(setup).position(spot);
    }

    Entity add(Spawn.Builder spawn) {
        Entity body = world.spawn(spawn.build());
        bodies.add(body);
        return body;
    }

    void addCircler(Position spot) {
        world.order(add(next(HUMAN, spot)), CIRCLING);
    }

    /** A heading that differs from body to body. */
    static float heading(int index) {
        return (70 * index + 13) % 360;
    }

    /** On the higher of the two ways to split a cell into triangles. Placement steps down from there. */
    Position onTheGround(int landblock, float x, float y) {
        Landblock block = files.landblock(landblock << 16 | 0xFFFF);
        if (block == null) {
            throw new AssetException(
                    "client_cell_1.dat",
                    landblock << 16 | 0xFFFF,
                    "the benchmark needs this landblock of the fixture world");
        }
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
        return outdoors(landblock, x, y, z + 0.005f, 0);
    }

    /** A position in a landblock such as {@code 0xA9B4}. */
    static Position outdoors(int landblock, double x, double y, float z, float heading) {
        int cell = landblock << 16 | (8 * (int) ((float) x / 24) + (int) ((float) y / 24) + 1);
        return Position.of(cell, (float) x, (float) y, z, heading);
    }

    static Movement turning(MotionCommand forward, float turnSpeed) {
        return Movement.of(InterpretedState.builder()
                .forward(forward)
                .turn(MotionCommand.TURN_RIGHT)
                .turnSpeed(turnSpeed)
                .build());
    }

    static double sin(double degrees) {
        return Math.sin(Math.toRadians(degrees));
    }

    static double cos(double degrees) {
        return Math.cos(Math.toRadians(degrees));
    }
}
