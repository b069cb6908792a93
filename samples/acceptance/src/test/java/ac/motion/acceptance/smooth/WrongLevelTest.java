package ac.motion.acceptance.smooth;

import static ac.motion.acceptance.smooth.Remote.ID;
import static ac.motion.acceptance.smooth.Remote.RATE;
import static ac.motion.acceptance.smooth.Remote.at;
import static ac.motion.acceptance.smooth.Remote.running;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.api.MotionWorld;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.Movement;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.VectorUpdate;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Position;
import ac.motion.log.EventLogReader;
import ac.motion.log.EventSource;
import ac.motion.log.Replay;
import java.io.IOException;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A remote that ends on another level than its sender is back at once, whatever it is doing. */
class WrongLevelTest {
    /** A plateau 56 m high, whose cliff falls northward from y = 144. */
    private static final int PLATEAU = 0xA9B3002E;

    private static final float TOP = 56.005f;
    private static final Position NEAR_THE_EDGE = at(PLATEAU, 130, 143.5, TOP, 0);

    @ParameterizedTest
    @ValueSource(ints = {16, 25, 60})
    void aJumperThatLandsAtTheCliffsEdgeIsBackWithItsLanding(int rate) throws IOException {
        try (MotionWorld world = Rig.ROOT_MOTION_TABLE.open(Profile.SMOOTH);
                EventSource log = EventLogReader.open(Rig.FIXTURES.resolve("faults/cliff-edge.jsonl"))) {
            Replay.atRate(rate).run(log, world, ticked -> {
                // The landing's position comes at 3.12 s.
                if (ticked.time() > 3.25) {
                    assertThat(ticked.entity(1).position().z())
                            .as("at %s s", ticked.time())
                            .isCloseTo(TOP, within(0.2f));
                }
            });
            assertThat(world.entity(1).position().distanceTo(at(PLATEAU, 127.205, 143.994, TOP, 0)))
                    .isLessThan(Profile.SMOOTH.restTolerance());
        }
    }

    /** The body is falling, sliding down the face, or at the cliff's foot. */
    @ParameterizedTest
    @CsvSource({"1, stands", "1, runs", "1, ordered", "2.5, stands", "2.5, runs", "8, stands", "8, runs", "8, ordered"})
    void aPositionOnThePlateauBringsBackABodyThatWentOver(double seconds, String doing) {
        try (Remote remote = leapingOver()) {
            remote.tick((int) (seconds * RATE));
            assertThat(remote.position().z()).isLessThan(TOP - 1);
            Position back = at(PLATEAU, 130, 140, TOP, 180);

            switch (doing) {
                case "runs" -> remote.move(running(4));
                case "ordered" -> remote.apply(MovementUpdate.of(ID, Movement.moveTo(at(PLATEAU, 130, 120, TOP, 0))));
                default -> remote.move(InterpretedState.READY);
            }
            remote.report(back).tick(1);

            for (int tick = 0; tick < 2 * RATE; tick++) {
                assertThat(remote.position().z()).as("%d ticks on", tick).isCloseTo(TOP, within(0.2f));
                remote.tick(1);
            }
        }
    }

    @Test
    void aBodyThatIsKnockedOffAfterItsSendersLastPositionComesBackWithoutAnother() {
        try (Remote remote = new Remote(Rig.ROOT_MOTION_TABLE, NEAR_THE_EDGE)) {
            remote.apply(VectorUpdate.of(ID, new Vector3f(0, 8, 0.9f), new Vector3f()))
                    .report(NEAR_THE_EDGE)
                    .tick(4 * RATE);

            assertThat(remote.distanceTo(NEAR_THE_EDGE)).isLessThan(Profile.SMOOTH.restTolerance());
        }
    }

    @Test
    void aBodyLeftOnThePlateauJoinsASenderThatIsFalling() {
        try (Remote remote = new Remote(Rig.ROOT_MOTION_TABLE, NEAR_THE_EDGE)) {
            Position falling = at(PLATEAU, 130, 154, 43, 0);

            remote.apply(PositionUpdate.builder(ID, falling).grounded(false).build())
                    .tick(1);

            assertThat(remote.distanceTo(falling)).isLessThan(0.5f);
        }
    }

    @Test
    void theLatePositionOfATakeOffDoesNotEndARealLeap() {
        try (Remote remote = leapingOver()) {
            remote.tick(2).report(NEAR_THE_EDGE).tick(3 * RATE);

            assertThat(remote.position().z()).isLessThan(TOP - 10);
            assertThat(remote.blips()).isZero();
        }
    }

    /** It stands on a monster or a chest that this world has elsewhere, or has not heard of. */
    @ParameterizedTest
    @ValueSource(floats = {0.55f, 1.2f, 3})
    void aSenderThatStandsOnSomethingUnknownIsShownUpThereUntilItWalksOff(float height) {
        Position ground = at(PLATEAU, 130, 130, TOP, 0);
        Position perch = at(PLATEAU, 130, 130, TOP + height, 0);
        try (Remote remote = new Remote(Rig.ROOT_MOTION_TABLE, ground)) {
            remote.report(perch).tick(3 * RATE);
            assertThat(remote.distanceTo(perch)).isLessThan(0.01f);
            assertThat(remote.blips()).isOne();

            remote.move(running(1)).tick(RATE);
            remote.report(at(PLATEAU, 130, 133.5, TOP, 0)).tick(RATE / 2);
            assertThat(remote.position().z()).isCloseTo(TOP, within(0.01f));
        }
    }

    private static Remote leapingOver() {
        return new Remote(Rig.ROOT_MOTION_TABLE, NEAR_THE_EDGE)
                .report(NEAR_THE_EDGE)
                .apply(VectorUpdate.of(ID, new Vector3f(0, 10, 3), new Vector3f()));
    }
}
