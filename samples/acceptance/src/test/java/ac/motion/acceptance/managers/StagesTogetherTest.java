package ac.motion.acceptance.managers;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.api.event.Constrain;
import ac.motion.api.event.Stick;
import ac.motion.api.event.VectorUpdate;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** How the position queue, a stick and the leash act on one another. Each has tests of its own in its module. */
class StagesTogetherTest {
    private static final int TARGET = 2;

    private final Yard yard = new Yard();

    @AfterEach
    void close() {
        yard.close();
    }

    @Test
    void aStickOverridesTheQueueAndIsScaledByTheLeash() {
        yard.report(5, 10, 270).spawn(TARGET, Yard.at(10, 20, 0));
        yard.apply(Stick.of(Yard.BODY, TARGET)).apply(Constrain.of(Yard.BODY, Yard.at(10, 0, 0), 5, 15));
        yard.step(1).expectAt(10, 10.625).expectHeading(0);
    }

    @Test
    void theLeashDoesNotHoldAStuckBodyInTheAir() {
        yard.spawn(TARGET, Yard.at(10, 30, 0));
        yard.apply(Constrain.of(Yard.BODY, Yard.at(35, 10, 0), 5, 20));
        yard.apply(VectorUpdate.of(Yard.BODY, new Vector3f(0, 0, 5), new Vector3f()));
        yard.step(1).apply(Stick.of(Yard.BODY, TARGET)).step(1).expectAt(10, 11.25);
        assertThat(yard.body.inContact()).isFalse();
    }

    @Test
    void theLeashSlowsACatchUpUntilItBlips() {
        yard.report(10, 70, 0);
        yard.step(119).expectAt(10, 48.48581);
        yard.step(1).expectAt(10, 70);
    }
}
