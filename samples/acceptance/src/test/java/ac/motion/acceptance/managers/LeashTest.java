package ac.motion.acceptance.managers;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.api.event.Constrain;
import ac.motion.api.event.Stick;
import ac.motion.api.event.Unconstrain;
import ac.motion.api.event.VectorUpdate;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class LeashTest {
    private final Yard yard = new Yard();

    @AfterEach
    void close() {
        yard.close();
    }

    @Test
    void slowsABodyWhoseUpdatesHaveCeased() {
        yard.run().report(10, 10, 0);
        yard.step(40).expectAt(10, 20);
        yard.step(1).expectAt(10, 20.25);
        yard.step(1).expectAt(10, 20.49844);
        yard.step(38).expectAt(10, 28.87240);
        yard.step(80).expectAt(10, 41.14976);
        yard.step(160).expectAt(10, 53.08711);
        yard.step(320).expectAt(10, 59.07030);
    }

    @Test
    void distanceFromTheAnchorCountsAsTravelled() {
        leashFrom(8).run();
        yard.step(1).expectAt(10, 10.2);
        yard.step(1).expectAt(10, 10.39667);
    }

    @Test
    void stopsABodyPastTheMaximumUntilItIsReleased() {
        leashFrom(25).run().step(4).expectAt(10, 10);
        yard.apply(Unconstrain.of(Yard.BODY)).step(4).expectAt(10, 11);
    }

    @Test
    void doesNotHoldABodyInTheAir() {
        yard.spawn(2, Yard.at(10, 30, 0));
        leashFrom(25).apply(VectorUpdate.of(Yard.BODY, new Vector3f(0, 0, 5), new Vector3f()));
        yard.step(1).apply(Stick.of(Yard.BODY, 2)).step(1).expectAt(10, 11.25);
        assertThat(yard.body.inContact()).isFalse();
    }

    @Test
    void slowsACatchUpUntilItBlips() {
        yard.report(10, 70, 0);
        yard.step(119).expectAt(10, 48.48581);
        yard.step(1).expectAt(10, 70);
    }

    private Yard leashFrom(double metres) {
        return yard.apply(Constrain.of(Yard.BODY, Yard.at(10 + metres, 10, 0), 5, 20));
    }
}
