package ac.motion.acceptance.replay;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.acceptance.support.SteadyAllocation;
import ac.motion.api.MotionWorld;
import ac.motion.log.EventSource;
import ac.motion.log.Replay;
import ac.motion.log.TraceWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class TraceAllocationTest {
    @Test
    @Tag(SteadyAllocation.TAG)
    void writingRowsAllocatesNothing() throws IOException {
        try (MotionWorld world = MotionWorld.builder().build();
                TraceWriter trace = new TraceWriter(OutputStream.nullOutputStream())) {
            Replay.atRate(64)
                    .run(EventSource.of(Captures.entriesOf(Captures.PLAZA).subList(0, 200)), world, trace::write);
            long rowsBefore = trace.rows();
            Runnable rows = () -> {
                try {
                    for (int i = 0; i < 500; i++) {
                        trace.write(world);
                    }
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            };

            assertThat(SteadyAllocation.of(rows)).isZero();
            assertThat(trace.rows()).isGreaterThan(rowsBefore + 2000);
        }
    }
}
