package ac.motion.moveto;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeadingsTest {
    @ParameterizedTest
    @CsvSource({
        "true, 91, 90, true",
        "true, 2, 359, true",
        "true, 90, 90, false",
        "true, 355, 10, false",
        "false, 90, 90, true",
        "false, 349, 350, true",
        "false, 5, 350, false"
    })
    void knowsWhenATurnHasPassedItsGoal(boolean right, float heading, float goal, boolean passed) {
        assertThat(Headings.hasPassed(heading, goal, right)).isEqualTo(passed);
    }

    @ParameterizedTest
    @CsvSource({"10, 30, 20", "30, 10, 340", "10.0001, 10, 0"})
    void measuresToTheRight(float heading, float goal, float degrees) {
        assertThat(Headings.rightward(heading, goal)).isEqualTo(degrees);
    }
}
