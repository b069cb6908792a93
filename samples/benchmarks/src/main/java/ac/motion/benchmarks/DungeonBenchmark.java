package ac.motion.benchmarks;

import ac.motion.api.MotionWorld;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.Spawn;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Position;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** One entity-tick of runners who circle in the dungeon's hall, against its walls, its pillar and each other. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class DungeonBenchmark {
    private static final int RUNNERS = 20;
    private static final int HALL = 0x01AB0105;

    private final MotionWorld world = MotionWorld.builder()
            .profile(Profile.RETAIL)
            .gameFiles(Fixtures.DAT)
            .build();

    @Setup
    public void gather() {
        Movement circling = Movement.of(InterpretedState.builder()
                .forward(MotionCommand.RUN_FORWARD)
                .turn(MotionCommand.TURN_RIGHT)
                .build());
        for (int i = 0; i < RUNNERS; i++) {
            int row = i / 5;
            Position spot = Position.of(HALL, 7 + 3.4f * (i % 5), -33 - 2.2f * row, -1.995f, 70 * i);
            Entity runner = world.spawn(
                    Spawn.builder(i + 1).setup(Fixtures.HUMAN).position(spot).build());
            if (!runner.onWalkable()) {
                throw new IllegalStateException("there is no room at " + spot);
            }
            world.order(runner, circling);
        }
    }

    @TearDown
    public void close() {
        world.close();
    }

    @Benchmark
    @OperationsPerInvocation(RUNNERS)
    public void entityTick() {
        world.advance(1.0 / 16);
    }
}
