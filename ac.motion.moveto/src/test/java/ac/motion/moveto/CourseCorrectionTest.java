package ac.motion.moveto;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.api.space.Position;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CourseCorrectionTest {
    private static final int CELL = 0xA9B40001;

    @Test
    void theShortCutChoosesTheKeyThatTheHeadingsDo() {
        Random random = new Random(19);
        float[] borders = {0, 20, -20, 180};
        for (int i = 0; i < 100_000; i++) {
            float heading = random.nextFloat() * 360;
            double error = borders[i % 4] + random.nextGaussian() * Math.pow(10, 2 - random.nextInt(6));
            double distance = Math.pow(10, 3 - 7 * random.nextDouble());
            double bearing = Math.toRadians(heading + error);
            Position body = Position.of(CELL, 1, 1, 0, heading);
            Position goal = Position.of(
                    CELL, (float) (1 + distance * Math.sin(bearing)), (float) (1 + distance * Math.cos(bearing)), 0, 0);

            assertThat(CourseCorrection.turnKey(body, goal, 0)).isSameAs(CourseCorrection.byHeadings(body, goal, 0));
        }
    }
}
