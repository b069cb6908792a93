package ac.motion.moveto;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ProgressTest {
    private final Progress progress = new Progress();

    @Test
    void needsAQuarterMetreASecondLatelyAndOverall() {
        progress.restart(10, 0);

        assertThat(progress.check(10, 1, false)).isTrue();
        assertThat(progress.check(9.9f, 1.0625, false)).isFalse();
        assertThat(progress.check(9.4f, 2, false)).isTrue();
        assertThat(progress.check(9.4f, 2.0625, false)).isTrue();
        assertThat(progress.check(9.3f, 6, false)).isFalse();
        assertThat(progress.stalledSeconds(7.5)).isEqualTo(1.5);
        assertThat(progress.check(7.7f, 8, false)).isTrue();
        assertThat(progress.stalledSeconds(8)).isZero();
    }

    @Test
    void aSpurtDoesNotMakeUpForALongWait() {
        progress.restart(10, 0);
        assertThat(progress.check(9, 2, false)).isTrue();

        assertThat(progress.check(8.9f, 100, false)).isFalse();
        assertThat(progress.check(1, 101, false)).isFalse();
    }

    @Test
    void afterAReportAnApproachPassesAndARetreatFails() {
        progress.restart(Float.MAX_VALUE, 0);
        assertThat(progress.check(50, 2, true)).isFalse();
        assertThat(progress.check(50, 2, false)).isTrue();
    }
}
