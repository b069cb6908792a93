package ac.motion.moveto;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.api.command.HoldKey;
import ac.motion.api.command.MoveParameters;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OrderGaitTest {
    @ParameterizedTest
    @CsvSource({
        "0x1EE0F, 0.6, NONE, WALK",
        "0x1EE0F, 15.5, APPROACH, WALK",
        "0x1EE0F, 15.7, APPROACH, RUN",
        "0x1EE1F, 2, APPROACH, RUN",
        "0x1EE0E, 2, APPROACH, RUN",
        "0x1EE0D, 50, APPROACH, WALK",
        "0x1ED0F, 2, FLEE, WALK",
        "0x1ED0F, 3, NONE, WALK",
        "0x1EF0F, 0.5, BACK_OFF, WALK",
        "0x1EC0F, 2, APPROACH, WALK"
    })
    void followsTheFlagsAndTheDistance(int flags, float distance, OrderGait gait, HoldKey pace) {
        MoveParameters parameters =
                MoveParameters.builder().flags(flags).minDistance(3).build();

        assertThat(OrderGait.choose(parameters, distance)).isEqualTo(gait);
        assertThat(OrderGait.pace(parameters, distance)).isEqualTo(pace);
    }
}
