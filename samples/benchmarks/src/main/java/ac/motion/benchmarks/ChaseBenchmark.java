package ac.motion.benchmarks;

import ac.motion.api.MotionWorld;
import ac.motion.api.body.Controller;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.command.MoveParameters;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.Spawn;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/**
 * One monster's tick, over the first minute in which 1,000 chase 100 players through the {@link Labyrinth} at 30 Hz. Each
 * starts up to three rooms from its player, in a world that knows none of the rooms. The players run from room to room, by
 * routes in every variant, and are ethereal so that no ring of monsters brings them to a stand. Whoever has finished an order gets the next within a second.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class ChaseBenchmark {
    private static final int MONSTERS = 1000;
    private static final int PLAYERS = 100;
    private static final int RATE = 30;
    private static final int SECONDS = 60;
    private static final MoveParameters RUNNING = MoveParameters.builder()
            .flags(MoveParameters.DEFAULT_FLAGS | MoveParameters.CAN_CHARGE)
            .build();

    /** With no orders, what is measured is the players' share of the other two. */
    @Param({"none", "moveTo", "navigate"})
    public String orders = "";

    private final Labyrinth labyrinth = new Labyrinth(1);
    private final Random random = new Random();
    private final List<Entity> bodies = new ArrayList<>();
    private final int[] playerRooms = new int[PLAYERS];
    private MotionWorld world = labyrinth.world(Fixtures.DAT).build();

    @Setup(Level.Invocation)
    public void gather() {
        world.close();
        world = labyrinth.world(Fixtures.DAT).fixedStep(1.0 / RATE).build();
        random.setSeed(1);
        bodies.clear();
        for (int i = 0; i < PLAYERS + MONSTERS; i++) {
            int room = i < PLAYERS
                    ? random.nextInt(Labyrinth.ROOMS)
                    : Labyrinth.roomNear(playerRooms[i % PLAYERS], 3, random);
            if (i < PLAYERS) {
                playerRooms[i] = room;
            }
            bodies.add(world.spawn(Spawn.builder(i + 1)
                    .setup(Labyrinth.HUMAN)
                    .controller(Controller.HOST)
                    .physicsState(PhysicsState.DEFAULT | (i < PLAYERS ? PhysicsState.ETHEREAL : 0))
                    .position(labyrinth.placeIn(room, random))
                    .build()));
        }
    }

    @TearDown
    public void close() {
        world.close();
    }

    @Benchmark
    @OperationsPerInvocation(MONSTERS * SECONDS * RATE)
    public void monsterTick() {
        for (int second = 0; second < SECONDS; second++) {
            playASecond();
        }
    }

    private void playASecond() {
        for (int tick = 0; tick < RATE; tick++) {
            for (int i = tick; i < bodies.size(); i += RATE) {
                if (!bodies.get(i).hasOrder() && (i < PLAYERS || !orders.equals("none"))) {
                    world.order(bodies.get(i), nextOrder(i).parameters(RUNNING).build());
                }
            }
            world.advance(1.0 / RATE);
        }
    }

    private Movement.Builder nextOrder(int body) {
        if (body >= PLAYERS) {
            return Movement.moveToEntity(body % PLAYERS + 1).toBuilder().navigates(orders.equals("navigate"));
        }
        playerRooms[body] = Labyrinth.roomNear(playerRooms[body], 2, random);
        return Movement.navigateTo(labyrinth.placeIn(playerRooms[body], random)).toBuilder();
    }
}
