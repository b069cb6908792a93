package ac.motion.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class AllocationMeterTest {
    private long[] kept = new long[1];

    @Test
    void countsWhatIsAllocatedAndNothingElse() {
        assertThat(AllocationMeter.bytesAllocatedBy(() -> kept = new long[1000]))
                .isBetween(8000L, 8100L);
        assertThat(AllocationMeter.bytesAllocatedBy(() -> kept[0]++)).isZero();
    }
}
