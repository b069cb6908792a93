package ac.motion.interp;

import static ac.motion.interp.Followed.RATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.api.MotionWorld;
import ac.motion.api.Snapshot;
import ac.motion.api.event.Remove;
import ac.motion.api.profile.Profile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is learnt of a sender's pace. With no table, every pace is a guess. */
class LearntPaceTest {
    private static final int DRUDGE = 0x02000100;
    private static final int GOLEM = 0x02000200;

    private final MotionWorld world = Followed.world(Profile.SMOOTH);

    @ParameterizedTest
    @CsvSource({"8, 4", "8, 6", "4, 5", "-3, -1.5"})
    void aGaitTakesThePaceThatItsPositionsShow(double told, float real) {
        Followed body = new Followed(world, 1, 0).goes(told).follow(real, 5);

        assertThat(body.tick(RATE).velocity().y).isCloseTo(real, within(0.02f));
    }

    @Test
    void eachGaitHasItsOwnPace() {
        Followed body = new Followed(world, 1, 0).goes(-3).follow(-1.5, 4).tick(RATE);

        assertThat(body.goes(4).tick(RATE).velocity().y).isCloseTo(4, within(0.02f));
        assertThat(body.goes(-3).tick(RATE).velocity().y).isCloseTo(-1.5f, within(0.02f));
    }

    @Test
    void aHindranceLastsUntilTheSenderSetsOffAnewAndLeavesItsUsualPaceAlone() {
        Followed body = new Followed(world, 1, 0).goes(4).follow(4, 4);
        for (int second = 1; second <= 8; second++) {
            body.tick(RATE).report(0, 16 + second);
        }
        assertThat(body.tick(RATE).velocity().y).isCloseTo(1, within(0.02f));

        assertThat(body.goes(4).tick(RATE).velocity().y).isCloseTo(4, within(0.02f));
    }

    @ParameterizedTest
    @CsvSource({DRUDGE + "," + DRUDGE + ", 2", DRUDGE + "," + GOLEM + ", 4", "0, 0, 4"})
    void aCreatureStartsFromWhatOthersOfItsSetupHaveShown(int teacher, int pupil, float speed) {
        new Followed(world, 1, teacher).goes(8).follow(4, 4);

        assertThat(new Followed(world, 2, pupil).goes(4).tick(1).velocity().y).isCloseTo(speed, within(0.02f));
    }

    @Test
    void whatASetupHasShownOutlastsItsCreaturesInSnapshotsAndTheHash() {
        Snapshot ignorant = world.snapshot();
        new Followed(world, 1, DRUDGE).goes(4).follow(4, 4).world.apply(Remove.of(1));
        long nothingNew = world.stateHash();
        world.restore(ignorant);
        new Followed(world, 1, DRUDGE).goes(4).follow(2, 4).world.apply(Remove.of(1));
        long learnt = world.stateHash();
        Snapshot wise = world.snapshot();
        assertThat(learnt).isNotEqualTo(nothingNew);

        for (int round = 0; round < 2; round++) {
            world.restore(ignorant);
            assertThat(new Followed(world, 2, DRUDGE).goes(4).tick(1).velocity().y)
                    .isCloseTo(4, within(0.02f));
            world.restore(wise);
            assertThat(world.stateHash()).isEqualTo(learnt);
            Followed pupil = new Followed(world, 2, DRUDGE).goes(4);
            assertThat(pupil.tick(1).velocity().y).isCloseTo(2, within(0.02f));
            pupil.follow(3, 3);
        }
    }
}
