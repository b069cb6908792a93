package ac.motion.benchmarks;

import ac.motion.api.body.PhysicsState;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.StateUpdate;
import ac.motion.cli.bench.work.Episode;
import ac.motion.cli.bench.work.Workload;
import ac.motion.dat.GameFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Who is within 20 m, among 10,000: asked again and again, and asked after each event. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class NeighboursBenchmark {
    private final Episode crowd = Workload.CROWD_10000.begin(GameFiles.open(Fixtures.DAT));
    private final Entity centre = crowd.world().entities().get(5000);
    private final StateUpdate event = StateUpdate.of(centre.id(), PhysicsState.DEFAULT);
    private final List<Entity> found = new ArrayList<>();

    @Benchmark
    public int undisturbed() {
        return crowd.world().neighbours(centre.position(), 20, found).size();
    }

    @Benchmark
    public int afterAnEvent() {
        crowd.world().apply(event);
        return undisturbed();
    }
}
