package ac.motion.benchmarks;

import ac.motion.cli.bench.work.Episode;
import ac.motion.cli.bench.work.Workload;
import ac.motion.dat.GameFiles;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.AuxCounters;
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

/** One episode of each workload that {@code acmotion bench} runs. The row {@code entityTicks} is for one entity's tick. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up method first.
public class WorkloadBenchmark {
    @Param
    public Workload workload;

    private final GameFiles files = GameFiles.open(Fixtures.DAT);
    private Episode episode;

    @Setup(Level.Invocation)
    public void begin() {
        episode = workload.begin(files);
    }

    @TearDown(Level.Invocation)
    public void close() {
        episode.close();
    }

    @Benchmark
    public void episode(Done done) {
        episode.run(workload.timedTicks());
        done.entityTicks += (long) workload.timedTicks() * episode.size();
    }

    /** The work that an iteration has done. */
    @State(Scope.Thread)
    @AuxCounters
    public static class Done {
        public long entityTicks;
    }
}
