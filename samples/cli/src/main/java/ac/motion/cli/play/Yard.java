package ac.motion.cli.play;

import static ac.motion.cli.play.Solids.box;

import ac.motion.api.asset.Cylinder;
import ac.motion.api.asset.GeometrySource;
import ac.motion.api.asset.InteriorCell;
import ac.motion.api.asset.Landblock;
import ac.motion.api.asset.Mesh;
import ac.motion.api.asset.MotionTable;
import ac.motion.api.asset.Setup;
import ac.motion.api.asset.Sphere;
import ac.motion.api.asset.StaticObject;
import ac.motion.api.asset.TableSource;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Frame;
import ac.motion.api.space.Position;
import ac.motion.api.spi.GeometryProvider;
import ac.motion.api.spi.MotionTableProvider;
import ac.motion.api.spi.WorldContext;
import ac.motion.table.Humanoid;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The world of {@code acmotion play}, made in code: a house, a hill and things to climb, on an endless plain.
 * Recordings name it by its id and are replayed in it, so a change to what is solid needs a new id.
 */
public final class Yard implements GeometryProvider, MotionTableProvider, GeometrySource, TableSource {
    public static final String ID = "yard";

    private static final int BLOCK = 0x8080FFFF;
    /** How many cells a landblock has along one side. */
    private static final int CELLS = Landblock.VERTICES_ACROSS - 1;

    private static final int GRASS = 1 << 2;

    /** The heights of the vertices in metres, north at the top. */
    private static final int[][] HEIGHTS = {
        {0, 0, 0, 0, 0, 0, 0, 0, 0},
        {0, 6, 12, 8, 10, 16, 12, 6, 0},
        {0, 10, 8, 4, 12, 22, 18, 8, 0},
        {0, 4, 0, 2, 10, 14, 12, 10, 0},
        {0, 0, 0, 0, 8, 8, 8, 6, 0},
        {0, 0, 0, 0, 7, 8, 4, 2, 0},
        {0, 0, 0, 0, 0, 0, 0, 0, 0},
        {0, 4, 0, 0, 0, 2, 6, 4, 0},
        {0, 0, 0, 0, 0, 0, 0, 0, 0}
    };

    /** It has no parts, so it is drawn as the built-in humanoid. */
    private static final Setup PERSON = Setup.builder(0x02FE0001)
            .defaultTable(Humanoid.table().id())
            .radius(0.45f)
            .height(1.8f)
            .stepUpHeight(0.6f)
            .stepDownHeight(1.5f)
            .addSphere(Sphere.of(0, 0, 0.45f, 0.45f))
            .addSphere(Sphere.of(0, 0, 1.35f, 0.45f))
            .sortingSphere(Sphere.of(0, 0, 0.9f, 0.9f))
            .build();

    private final Map<Integer, Setup> setups = new HashMap<>(Map.of(PERSON.id(), PERSON, Door.SETUP.id(), Door.SETUP));
    private final Landblock block;

    public Yard() {
        Landblock.Builder land = level(BLOCK);
        for (int i = 0; i < HEIGHTS.length; i++) {
            for (int j = 0; j < HEIGHTS.length; j++) {
                land.height(i, j, HEIGHTS[HEIGHTS.length - 1 - j][i]);
            }
        }
        addHouse(land);
        addProps(land);
        block = land.build();
    }

    /** Who starts where. The monsters are behind the house, so that they have to find their way round it. */
    Venue venue() {
        return new Venue(
                this,
                this,
                PERSON.id(),
                at(59, 57, 0),
                at(54, 74, 0),
                List.of(at(53, 85, 180), at(57, 88, 180), at(70, 84, 180)));
    }

    private static Position at(float x, float y, float heading) {
        int cell = CellId.outdoor(
                CELLS * CellId.blockX(BLOCK) + (int) (x / CellId.CELL_SIZE),
                CELLS * CellId.blockY(BLOCK) + (int) (y / CellId.CELL_SIZE));
        return Position.of(cell, x, y, 0.005f, heading);
    }

    /** The doorway is in the middle of the south wall. */
    private void addHouse(Landblock.Builder land) {
        add(
                land,
                54,
                74,
                solid(
                        box(-4.5f, -0.2f, 0, -1, 0.2f, 3.2f),
                        box(1, -0.2f, 0, 4.5f, 0.2f, 3.2f),
                        box(-1, -0.2f, 2.5f, 1, 0.2f, 3.2f),
                        box(-4.5f, 0.2f, 0, -4.1f, 6.8f, 3.2f),
                        box(4.1f, 0.2f, 0, 4.5f, 6.8f, 3.2f),
                        box(-4.5f, 6.8f, 0, 4.5f, 7.2f, 3.2f)));
        add(land, 54, 74, solid(Solids.roof(-5.1f, -0.8f, 3.2f, 5.1f, 7.8f, 5.8f)));
    }

    private void addProps(Landblock.Builder land) {
        Mesh[] stairs = new Mesh[5];
        Arrays.setAll(stairs, step -> box(-1.5f, step, 0, 1.5f, step == 4 ? 7 : step + 1, 0.35f * (step + 1)));
        add(land, 66.5f, 66, solid(stairs));
        add(land, 64, 81, solid(box(-4, -0.25f, 0, 4, 0.25f, 1.1f)));
        add(land, 53.5f, 65, solid(box(-0.9f, -0.9f, 0, 0.9f, 0.9f, 1.1f)));
        add(land, 51, 66.5f, solid(box(-0.9f, -0.9f, 0, 0.9f, 0.9f, 2)));
        for (int pillar = 0; pillar < 4; pillar++) {
            add(land, 44, 56 + 5 * pillar, next().addCylinder(Cylinder.of(0, 0, 0, 0.45f, 3.6f)));
        }
    }

    private Setup.Builder next() {
        return Setup.builder(PERSON.id() + setups.size());
    }

    private Setup.Builder solid(Mesh... parts) {
        Setup.Builder setup = next();
        Arrays.stream(parts).forEach(setup::addPart);
        return setup;
    }

    private void add(Landblock.Builder land, float x, float y, Setup.Builder shape) {
        Setup setup = shape.build();
        setups.put(setup.id(), setup);
        land.addStatic(StaticObject.of(setup.id(), new Frame().setOrigin(x, y, 0)));
    }

    private static Landblock.Builder level(int cell) {
        Landblock.Builder land = Landblock.builder(cell);
        for (int vertex = 0; vertex < HEIGHTS.length * HEIGHTS.length; vertex++) {
            land.terrain(vertex / HEIGHTS.length, vertex % HEIGHTS.length, GRASS);
        }
        return land;
    }

    @Override
    public String id() {
        return ID;
    }

    @Override
    public Yard open(WorldContext world) {
        return this;
    }

    @Override
    public @Nullable Setup setup(int id) {
        return setups.get(id);
    }

    @Override
    public Landblock landblock(int cell) {
        return CellId.landblock(cell) == BLOCK ? block : level(cell).build();
    }

    @Override
    public @Nullable InteriorCell interior(int cell) {
        return null;
    }

    @Override
    public @Nullable MotionTable table(int id) {
        return id == Door.TABLE.id() ? Door.TABLE : id == PERSON.defaultTable() ? Humanoid.table() : null;
    }
}
