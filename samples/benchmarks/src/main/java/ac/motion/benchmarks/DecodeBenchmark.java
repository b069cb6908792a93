package ac.motion.benchmarks;

import ac.motion.net.CaptureReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Decodes the whole plaza capture, 302 KB with 3,579 messages, from memory to events. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class DecodeBenchmark {
    private byte[] bytes = {};

    @Setup
    public void load() throws IOException {
        bytes = Files.readAllBytes(Fixtures.PLAZA);
    }

    @Benchmark
    public int capture() throws IOException {
        int ids = 0;
        try (CaptureReader capture = CaptureReader.builder().open(new ByteArrayInputStream(bytes), "plaza")) {
            while (capture.next()) {
                ids += capture.event().id();
            }
        }
        return ids;
    }
}
