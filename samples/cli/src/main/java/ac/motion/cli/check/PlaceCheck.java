package ac.motion.cli.check;

import ac.motion.api.MotionWorld;
import ac.motion.api.asset.InteriorCell;
import ac.motion.api.asset.Landblock;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.Spawn;
import ac.motion.api.profile.MissingGeometry;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Position;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** Builds a landblock and its interior cells, and stands a human on its ground and on one of its floors. */
final class PlaceCheck implements AutoCloseable {
    static final int HUMAN = 0x02000001;

    private static final double TICK_SECONDS = 0.1;
    private static final int MOST_TICKS = 5;

    private final CheckedFiles files;
    private final MissingRecords missing;
    private final Problems problems;
    private final TrialWorlds worlds;
    private int landblocks;
    private int seas;
    private int groundsStoodOn;
    private int cells;
    private int interiors;
    private int interiorsStoodIn;

    PlaceCheck(CheckedFiles files, MissingRecords missing, Problems problems) {
        this.files = files;
        this.missing = missing;
        this.problems = problems;
        worlds = new TrialWorlds(
                MotionWorld.builder().with(files).missingGeometry(MissingGeometry.LOSE),
                files.cells().name(),
                problems);
    }

    void checkLandblock(int id) {
        Landblock block = files.landblock(id);
        if (block == null) {
            return;
        }
        landblocks++;
        missing.findIn(block);
        worlds.run(id, world -> {
            world.preload(id);
            if (StandingSpots.isAllWater(block)) {
                seas++;
            } else if (StandingSpots.on(block).stream().anyMatch(spot -> stands(world, spot))) {
                groundsStoodOn++;
            } else {
                problems.add(files.cells().name(), id, "a body can stand nowhere on its ground");
            }
        });
    }

    /** Takes all the interior cells of one landblock. One floor is enough, since many a cell is too small for a body. */
    void checkInterior(int[] ids) {
        List<InteriorCell> rooms = IntStream.of(ids)
                .mapToObj(files::interior)
                .filter(Objects::nonNull)
                .toList();
        if (rooms.isEmpty()) {
            return;
        }
        interiors++;
        cells += rooms.size();
        rooms.forEach(missing::findIn);
        int first = rooms.get(0).id();
        worlds.run(first, world -> {
            rooms.forEach(room -> world.preload(room.id()));
            if (rooms.stream().flatMap(room -> StandingSpots.in(room).stream()).anyMatch(spot -> stands(world, spot))) {
                interiorsStoodIn++;
            } else {
                problems.add(
                        files.cells().name(), first, "a body can stand in none of the interior cells of its landblock");
            }
        });
    }

    private static boolean stands(MotionWorld world, Position spot) {
        Entity body = world.spawn(Spawn.builder(1).setup(HUMAN).position(spot).build());
        boolean stands = false;
        for (int tick = 0; tick < MOST_TICKS && body.isInWorld() && !stands; tick++) {
            world.advance(TICK_SECONDS);
            stands = body.isInWorld()
                    && body.inContact()
                    && CellId.isInterior(body.position().cell()) == CellId.isInterior(spot.cell());
        }
        world.remove(body);
        return stands;
    }

    String describeLandblocks() {
        return Counts.of(landblocks) + " built; a body stood on " + Counts.of(groundsStoodOn) + "; all water: "
                + Counts.of(seas);
    }

    String describeInteriors() {
        return Counts.of(interiors) + " built, with " + Counts.of(cells, "cell") + "; a body stood in "
                + Counts.of(interiorsStoodIn);
    }

    @Override
    public void close() {
        worlds.close();
    }
}
