package ac.motion.benchmarks;

import ac.motion.api.MotionWorld;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.Clear;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.space.Pose;
import ac.motion.net.CaptureReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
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

/** One frame of a smooth client at 60 frames a second: the plaza's events, its ticks, and every render pose. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class ClientBenchmark {
    private static final int FRAMES = 60 * 60;

    private final MotionWorld world =
            MotionWorld.builder().gameFiles(Fixtures.DAT).build();
    private final List<Timed> events = new ArrayList<>();
    private final Pose pose = new Pose();

    @Setup
    public void decode() throws IOException {
        try (CaptureReader capture = CaptureReader.builder().open(Fixtures.PLAZA)) {
            while (capture.next()) {
                events.add(new Timed(capture.time(), capture.event()));
            }
        }
    }

    @TearDown
    public void close() {
        world.close();
    }

    @Benchmark
    @OperationsPerInvocation(FRAMES)
    public double frame() {
        world.apply(Clear.of());
        double drawn = 0;
        int next = 0;
        for (int frame = 0; frame < FRAMES; frame++) {
            while (next < events.size() && events.get(next).time <= frame / 60.0) {
                world.apply(events.get(next++).event);
            }
            world.advance(1 / 60.0);
            for (Entity entity : world.entities()) {
                drawn += entity.renderPose(pose).x();
            }
        }
        return drawn;
    }

    private record Timed(double time, MotionEvent event) {}
}
