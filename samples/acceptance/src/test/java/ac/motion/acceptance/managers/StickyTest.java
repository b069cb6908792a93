package ac.motion.acceptance.managers;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.api.event.Constrain;
import ac.motion.api.event.Remove;
import ac.motion.api.event.Stick;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StickyTest {
    private static final int TARGET = 2;

    private final Yard yard = new Yard();

    @AfterEach
    void close() {
        yard.close();
    }

    @Test
    void closesInFacesTheTargetAndLetsGoAfterASecond() {
        stickTo(13, 14, 20);
        yard.step(1).expectAt(10.75, 11).expectHeading(36.8699);
        yard.step(1).expectAt(11.5, 12);
        yard.step(1).expectAt(12.22, 12.96);
        yard.step(13).expectAt(12.22, 12.96).expectHeading(36.8699);
        assertThat(yard.body.isStuck()).isTrue();
        yard.step(1);
        assertThat(yard.body.isStuck()).isFalse();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({"too close, 11, 20, 9.7", "deep overlap, 10.02, 20, 11.25", "above, 11.2, 21.6, 10.7"})
    void stepsOnTheLevelByTheGap(String name, double targetY, double targetZ, double y) {
        stickTo(10, targetY, targetZ);
        yard.step(1).expectAt(10, y);
        assertThat(yard.body.position().z()).isEqualTo(20);
    }

    @Test
    void letsGoOfATargetThatIsRemoved() {
        stickTo(13, 14, 20);
        yard.step(1).apply(Remove.of(TARGET)).step(1).expectAt(10.75, 11);
        assertThat(yard.body.isStuck()).isFalse();
    }

    @Test
    void overridesTheQueueAndIsScaledByTheLeash() {
        yard.report(5, 10, 270);
        stickTo(10, 20, 20);
        yard.apply(Constrain.of(Yard.BODY, Yard.at(10, 0, 0), 5, 15));
        yard.step(1).expectAt(10, 10.625).expectHeading(0);
    }

    private void stickTo(double x, double y, double z) {
        yard.spawn(TARGET, Yard.at(x, y, z, 0));
        yard.apply(Stick.of(Yard.BODY, TARGET));
    }
}
