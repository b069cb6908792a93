package ac.motion.benchmarks;

import ac.motion.api.MotionWorld;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.Spawn;
import ac.motion.api.navigation.Route;
import ac.motion.api.navigation.RouteRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/**
 * One route of 90 to 110 m through the {@link Labyrinth}. Its two ends are drawn anew each time, so even where the rooms
 * are known the route is not.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class RouteBenchmark {
    private static final int PAIRS = 200;

    /** Otherwise each route is the first of a new world, which has loaded the dungeon and no more. */
    @Param({"true", "false"})
    public boolean roomsKnown;

    private final Labyrinth labyrinth = new Labyrinth(1);
    private final Random random = new Random(1);
    private final List<int[]> roomPairs = new ArrayList<>();
    private MotionWorld world = newWorld();
    private Entity walker = spawnWalker();
    private int asked;

    @Setup
    public void choosePairs() {
        while (roomPairs.size() < PAIRS) {
            int from = random.nextInt(Labyrinth.ROOMS);
            int[] rooms = {from, Labyrinth.roomNear(from, 5, random)};
            Route route = find(rooms);
            if (route.status() == Route.Status.FOUND && Math.abs(route.length() - 100) <= 10) {
                roomPairs.add(rooms);
            }
        }
    }

    @Setup(Level.Invocation)
    public void forget() {
        if (!roomsKnown) {
            world.close();
            world = newWorld();
            walker = spawnWalker();
        }
    }

    @TearDown
    public void close() {
        world.close();
    }

    @Benchmark
    public Route route() {
        return find(roomPairs.get(asked++ % PAIRS));
    }

    private Route find(int[] rooms) {
        return world.findRoute(RouteRequest.of(
                walker.mover(), labyrinth.placeIn(rooms[0], random), labyrinth.placeIn(rooms[1], random)));
    }

    private MotionWorld newWorld() {
        MotionWorld made = labyrinth.world(Fixtures.DAT).build();
        made.pin(Labyrinth.FIRST_CELL);
        return made;
    }

    private Entity spawnWalker() {
        return world.spawn(Spawn.builder(1)
                .setup(Labyrinth.HUMAN)
                .position(labyrinth.placeIn(0, random))
                .build());
    }
}
