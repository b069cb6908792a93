package ac.motion.interp;

import static ac.motion.interp.Followed.RATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Stamp;
import ac.motion.api.event.Stamps;
import ac.motion.api.profile.Profile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How the body gets to its sender. */
class ApproachTest {
    private static final double MILLIMETRES = 0.005;

    @Test
    void aStandingBodyIsLeftAloneAndMakesUpTheGapOnceItMoves() {
        Followed body = stoppedAtFourMetres(Profile.SMOOTH);

        assertThat(body.report(0.3, 4.3).tick(3 * RATE).east()).isZero();

        body.goes(4).tick(RATE);
        assertThat(body.east()).isCloseTo(0.3, within(MILLIMETRES));
        assertThat(body.north()).isCloseTo(8.3, within(MILLIMETRES));
    }

    @ParameterizedTest
    @CsvSource({"0.5, 0.6", "0.5, -0.6", "0, 0.1", "1, 1.1"})
    void moreThanTheToleranceGetsOneExactCorrection(float tolerance, double off) {
        Followed body = stoppedAtFourMetres(
                Profile.SMOOTH.toBuilder().restTolerance(tolerance).build());

        double corrected = body.report(0, 4 + off).tick(RATE / 5).north();

        assertThat(corrected).isCloseTo(4 + off, within(MILLIMETRES));
        assertThat(body.tick(3 * RATE).north()).isEqualTo(corrected);
    }

    @Test
    void aBodyThatNeverMovedIsShownExactly() {
        assertThat(Followed.alone(Profile.SMOOTH).report(0, 0.1).tick(RATE).north())
                .isCloseTo(0.1, within(MILLIMETRES));
    }

    @Test
    void soIsOneThatHasBeenTeleported() {
        Followed body = stoppedAtFourMetres(Profile.SMOOTH);
        body.world.apply(PositionUpdate.builder(1, Followed.at(0, 20))
                .stamps(Stamps.NONE.with(Stamp.TELEPORT, 1))
                .build());

        assertThat(body.tick(1).report(0, 20.1).tick(RATE).north()).isCloseTo(20.1, within(MILLIMETRES));
    }

    @Test
    void aStopThatTheBodyHasOvershotALittleIsNotSteppedBackTo() {
        Followed body = Followed.alone(Profile.SMOOTH).goes(4).tick(RATE);

        assertThat(body.stops().report(0, 3.7).tick(RATE).north()).isCloseTo(4, within(MILLIMETRES));
    }

    @ParameterizedTest
    @ValueSource(doubles = {8, 4, -2})
    void aBodyThatIsFarAheadWaitsAndNeverMovesAgainstItsGait(double speed) {
        Followed body =
                Followed.alone(Profile.SMOOTH).goes(speed).tick(2 * RATE).report(0, 0);

        for (int tick = 0; tick < 4 * RATE; tick++) {
            assertThat(body.tick(1).velocity().y / speed).isGreaterThanOrEqualTo(0);
            if (tick == RATE / 2) {
                assertThat(body.velocity().length()).isZero();
            }
        }
        assertThat(body.north()).isCloseTo(4 * speed, within(0.05));
    }

    @ParameterizedTest
    @CsvSource({"8, 10, 0", "8, 0, 10", "8, 7, 7", "4, -10, 3"})
    void noCorrectionMakesABodyMuchFasterThanItsRun(double speed, double east, double north) {
        Followed body = Followed.alone(Profile.SMOOTH).goes(speed).report(east, north);

        for (int tick = 0; tick < 5 * RATE; tick++) {
            assertThat((double) body.tick(1).velocity().length()).isLessThan(1.401 * speed);
        }
        assertThat(body.east()).isCloseTo(east, within(0.05));
        assertThat(body.north()).isCloseTo(north + 5 * speed, within(0.05));
    }

    @Test
    void norDoesOneOfAStandingBody() {
        Followed body = Followed.alone(Profile.SMOOTH).report(0, -5);

        for (int tick = 0; tick < RATE; tick++) {
            assertThat(body.tick(1).velocity().length()).isLessThan(1.401f * 4);
        }
        assertThat(body.north()).isCloseTo(-5, within(MILLIMETRES));
    }

    private static Followed stoppedAtFourMetres(Profile profile) {
        return Followed.alone(profile).goes(4).tick(RATE).stops().report(0, 4).tick(RATE);
    }
}
