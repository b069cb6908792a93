package ac.motion.benchmarks;

import ac.motion.api.MotionWorld;
import ac.motion.api.WorldBuilder;
import ac.motion.api.asset.GeometrySource;
import ac.motion.api.asset.InteriorCell;
import ac.motion.api.asset.Landblock;
import ac.motion.api.asset.Setup;
import ac.motion.api.asset.StaticObject;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Frame;
import ac.motion.api.space.Position;
import ac.motion.api.spi.GeometryProvider;
import ac.motion.api.spi.WorldContext;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * A seeded dungeon of 1,000 rooms on five storeys. It is a maze with loops: corridors and ramps 2.4 m wide, each a cell of
 * its own, leave the rooms anywhere along their walls, and every fourth room has a pillar.
 */
final class Labyrinth implements GeometryProvider, GeometrySource {
    static final int ROOMS = 1000;
    static final int HUMAN = 0x02000001;
    static final int FIRST_CELL = 0x02020100;

    private static final int COLUMNS = 20;
    private static final int ROWS = 10;
    private static final int STOREY_ROOMS = COLUMNS * ROWS;
    private static final float SIDE = 8;
    private static final float PITCH = 15;
    private static final float STOREY = 4.5f;
    private static final float ROOM_HEIGHT = 4;
    private static final float CORRIDOR_HEIGHT = 3.2f;
    private static final float CORRIDOR_SHARE = 0.3f;
    private static final int PILLAR = 0x02000012;

    /** Of the links that the maze does not need, one in so many is made all the same. */
    private static final int LOOP_ODDS = 4;

    private static final int RAMP_ODDS = 12;

    private final List<Chamber> chambers = new ArrayList<>();
    private final List<InteriorCell> cells;

    /** For each room, another to which it is already joined. Following these leads all that are joined to one room. */
    private final int[] joinedTo = IntStream.range(0, ROOMS).toArray();

    Labyrinth(long seed) {
        Random random = new Random(seed);
        List<Link> links = new ArrayList<>();
        for (int room = 0; room < ROOMS; room++) {
            addRoom(room, random);
            boolean hasEast = room % COLUMNS < COLUMNS - 1;
            if (hasEast) {
                links.add(new Link(room, 1, room + 1));
            }
            if (hasEast && room + STOREY_ROOMS < ROOMS && random.nextInt(RAMP_ODDS) == 0) {
                links.add(new Link(room, 1, room + 1 + STOREY_ROOMS));
            }
            if (room % STOREY_ROOMS < STOREY_ROOMS - COLUMNS) {
                links.add(new Link(room, 2, room + COLUMNS));
            }
        }
        Collections.shuffle(links, random);
        links.forEach(link -> consider(link, random));
        if (IntStream.range(0, ROOMS).anyMatch(room -> root(room) != root(0))) {
            throw new IllegalArgumentException("the ramps of seed " + seed + " cut some rooms off");
        }
        cells = chambers.stream().map(Chamber::build).toList();
    }

    /** A world in which this dungeon stands beside the fixture's files, which give the bodies. */
    WorldBuilder world(Path gameFiles) {
        return MotionWorld.builder()
                .profile(Profile.RETAIL)
                .gameFiles(gameFiles)
                .with(this);
    }

    /** A place in a room. It is near a wall, where no pillar stands. */
    Position placeIn(int room, Random random) {
        Chamber chamber = chambers.get(room);
        Vector3f point = chamber.along(random.nextInt(4), random.nextFloat()).lerp(chamber.middle(), 0.2f);
        return Position.of(chamber.id, point.x, point.y, point.z + 0.005f, 360 * random.nextFloat());
    }

    /** A room up to so many rooms east, west, north or south of another, and up to one storey from it. */
    static int roomNear(int room, int range, Random random) {
        int column = Math.max(0, Math.min(COLUMNS - 1, room % COLUMNS + random.nextInt(-range, range + 1)));
        int row = Math.max(0, Math.min(ROWS - 1, room % STOREY_ROOMS / COLUMNS + random.nextInt(-range, range + 1)));
        int storey = Math.max(0, Math.min(ROOMS / STOREY_ROOMS - 1, room / STOREY_ROOMS + random.nextInt(-3, 4) / 3));
        return storey * STOREY_ROOMS + row * COLUMNS + column;
    }

    @Override
    public String id() {
        return "labyrinth";
    }

    @Override
    public GeometrySource open(WorldContext world) {
        return this;
    }

    @Override
    public @Nullable Setup setup(int id) {
        return null;
    }

    @Override
    public @Nullable Landblock landblock(int cell) {
        return CellId.landblock(cell) == CellId.landblock(FIRST_CELL)
                ? Landblock.builder(cell).interiorCount(cells.size()).build()
                : null;
    }

    @Override
    public @Nullable InteriorCell interior(int cell) {
        return cell >= FIRST_CELL && cell < FIRST_CELL + cells.size() ? cells.get(cell - FIRST_CELL) : null;
    }

    private void addRoom(int room, Random random) {
        int row = room % STOREY_ROOMS / COLUMNS;
        int storey = room / STOREY_ROOMS;
        float x = PITCH * (room % COLUMNS);
        float y = PITCH * (row - ROWS);
        float z = STOREY * storey;
        Chamber chamber = add(
                ROOM_HEIGHT,
                new Vector3f(x, y, z),
                new Vector3f(x + SIDE, y, z),
                new Vector3f(x + SIDE, y + SIDE, z),
                new Vector3f(x, y + SIDE, z));
        if (random.nextInt(4) == 0) {
            Vector3f at = chamber.middle().add(random.nextFloat(-1, 1), random.nextFloat(-1, 1), 0);
            chamber.cell.addStatic(StaticObject.of(PILLAR, new Frame().setOrigin(at.x, at.y, at.z)));
        }
    }

    private void consider(Link link, Random random) {
        Chamber from = chambers.get(link.from());
        Chamber to = chambers.get(link.to());
        int side = link.side();
        int facing = (side + 2) % 4;
        boolean wanted = root(link.from()) != root(link.to()) || random.nextInt(LOOP_ODDS) == 0;
        if (!wanted || from.isOpenAt(side) || to.isOpenAt(facing)) {
            return;
        }
        joinedTo[root(link.from())] = root(link.to());
        float start = random.nextFloat(0.05f, 0.95f - CORRIDOR_SHARE);
        float end = start + CORRIDOR_SHARE;
        Chamber corridor = add(
                CORRIDOR_HEIGHT,
                from.along(side, end),
                from.along(side, start),
                to.along(facing, 1 - start),
                to.along(facing, 1 - end));
        from.open(side, start, end, CORRIDOR_HEIGHT, corridor);
        to.open(facing, 1 - end, 1 - start, CORRIDOR_HEIGHT, corridor);
        corridor.open(0, 0, 1, CORRIDOR_HEIGHT, from);
        corridor.open(2, 0, 1, CORRIDOR_HEIGHT, to);
    }

    private Chamber add(float height, Vector3f... floor) {
        chambers.add(new Chamber(FIRST_CELL + chambers.size(), height, floor));
        return chambers.get(chambers.size() - 1);
    }

    private int root(int room) {
        int root = room;
        while (joinedTo[root] != root) {
            root = joinedTo[root];
        }
        return root;
    }

    /** A corridor that might be made, out of one side of a room. */
    private record Link(int from, int side, int to) {}
}
