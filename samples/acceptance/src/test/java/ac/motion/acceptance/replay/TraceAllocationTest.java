package ac.motion.acceptance.replay;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.api.MotionWorld;
import ac.motion.log.EventSource;
import ac.motion.log.Replay;
import ac.motion.log.TraceWriter;
import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;

class TraceAllocationTest {
    @Test
    void writingRowsAllocatesNothing() throws IOException {
        ThreadMXBean meter = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        try (MotionWorld world = MotionWorld.builder().build();
                TraceWriter trace = new TraceWriter(OutputStream.nullOutputStream())) {
            Replay.atRate(64)
                    .run(EventSource.of(Captures.entriesOf(Captures.PLAZA).subList(0, 200)), world, trace::write);
            long rowsBefore = trace.rows();
            long before = meter.getCurrentThreadAllocatedBytes();

            for (int i = 0; i < 2000; i++) {
                trace.write(world);
            }

            // The JIT compiler may charge this thread a few bytes, but one object a row would be 16 bytes a row.
            double bytesPerRow =
                    (double) (meter.getCurrentThreadAllocatedBytes() - before) / (trace.rows() - rowsBefore);
            assertThat(bytesPerRow).isLessThan(0.1);
        }
    }
}
