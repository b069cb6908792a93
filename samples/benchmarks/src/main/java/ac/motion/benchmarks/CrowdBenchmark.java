package ac.motion.benchmarks;

import ac.motion.cli.bench.Crowd;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** One tick of the whole crowd that {@code acmotion bench} runs. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up method first.
public class CrowdBenchmark {
    @Param({"100", "1000", "10000"})
    public int entities;

    private Crowd crowd;

    @Setup
    public void gather() throws IOException {
        crowd = Crowd.gather(Fixtures.DAT, entities);
    }

    @TearDown
    public void close() {
        crowd.close();
    }

    @Benchmark
    @OperationsPerInvocation(Crowd.TICKS_A_SECOND)
    public void tick() {
        crowd.runOneSecond();
    }
}
