package ac.motion.interp;

import static ac.motion.interp.Followed.RATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.api.event.VectorUpdate;
import ac.motion.api.profile.Profile;
import java.util.Random;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Where the sender is taken to be. */
class SenderEstimateTest {
    @Test
    void itGoesOnFromAPositionAsTheBodyDoes() {
        Followed body = Followed.alone(Profile.SMOOTH).goes(4).report(1, 0.5).tick(2 * RATE);

        assertThat(body.east()).isCloseTo(1, within(0.005));
        assertThat(body.north()).isCloseTo(8.5, within(0.005));
    }

    @Test
    void jitterIsFilteredOutOnceItHasBeenSeen() {
        Followed body = Followed.alone(Profile.SMOOTH).goes(8);
        Random random = new Random(3);
        double worst = 0;
        for (int tick = 0; tick < 10 * RATE; tick += 4) {
            // Each position is up to half a metre early or late.
            body.report(0, 8.0 * tick / RATE + random.nextDouble() - 0.5).tick(4);
            worst = tick < 5 * RATE ? 0 : Math.max(worst, Math.abs(body.north() - 8.0 * (tick + 4) / RATE));
        }
        assertThat(worst).isLessThan(0.2);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aLateStopEndsAtItsPositionInEitherOrder(boolean positionFirst) {
        Followed body = Followed.alone(Profile.SMOOTH).goes(4).follow(4, 2).tick(RATE / 5);

        if (positionFirst) {
            body.report(0, 9.1).stops();
        } else {
            body.stops().report(0, 9.1);
        }

        assertThat(body.tick(RATE / 5).north()).isCloseTo(9.1, within(0.005));
    }

    @Test
    void aPositionThatComesBetweenTwoTicksIsNewerThanTheBody() {
        Followed body = Followed.alone(Profile.SMOOTH).goes(8).tick(RATE);
        body.world.advance(0.02);

        body.report(0, 8.16).world.advance(0.02);

        assertThat(body.tick(RATE - 1).north()).isCloseTo(16, within(0.005));
    }

    @Test
    void aPushThatNoPositionFollowsIsNotTakenBack() {
        Followed body = Followed.alone(Profile.SMOOTH).report(0, 0).tick(1);
        body.world.apply(VectorUpdate.of(1, new Vector3f(0, 8, 0), new Vector3f()));

        assertThat(body.tick(10 * RATE).north()).isGreaterThan(1);
    }
}
