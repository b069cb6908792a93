package ac.motion.acceptance.managers;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.api.entity.Counter;
import ac.motion.api.event.VectorUpdate;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class PositionQueueTest {
    private final Yard yard = new Yard();

    @AfterEach
    void close() {
        yard.close();
    }

    @Test
    void catchesUpAtTwiceTopSpeedAndThenRunsOn() {
        yard.run().report(11.2, 10, 90);
        yard.step(1).expectAt(10.5, 10).expectHeading(90);
        yard.step(1).expectAt(11, 10);
        yard.step(1).expectAt(11.2, 10);
        yard.step(1).expectAt(11.45, 10).expectHeading(90);
    }

    @Test
    void blockedBodyBlipsWhenItsOnlyPositionFails() {
        yard.report(10, 13, 0).block();
        yard.step(9).expectAt(10, 10);
        yard.step(1).expectAt(10, 13);
        assertThat(yard.world.counters().get(Counter.BLIPS)).isOne();
    }

    @Test
    void blockedBodyBlipsToTheLastPositionAtTheFourthFailure() {
        for (int y = 13; y <= 18; y++) {
            yard.report(10, y, 0);
        }
        yard.block().step(24).expectAt(10, 10);
        yard.step(1).expectAt(10, 18);
    }

    @Test
    void blockedBodyThatIsNearEnoughStays() {
        yard.report(10, 10.15, 0).block().step(10).run().step(30).expectAt(10, 10);
        assertThat(yard.world.counters().get(Counter.BLIPS)).isZero();
    }

    @Test
    void nearlyTheSamePositionReplacesTheLast() {
        yard.report(10, 12, 0).report(10, 12.04, 0).step(5).expectAt(10, 12);
        yard.step(5).expectAt(10, 12);
        yard.report(10, 12.3, 0).report(10, 12.34, 0).step(1).expectAt(10, 12.34);
    }

    @Test
    void keepsOnlyTheLatestTwentyPositions() {
        for (int i = 0; i < 25; i++) {
            yard.report(10, 13 + i, i);
        }
        yard.step(1).expectAt(10, 10.5).expectHeading(5);
    }

    @Test
    void positionThatItIsAlreadyAtTurnsItAndEmptiesTheQueue() {
        yard.report(10, 12, 0).report(10.03, 10, 45).expectHeading(45);
        yard.step(4).expectAt(10, 10).expectHeading(45);
    }

    @Test
    void positionBeyondTheBlipDistanceIsReachedInOneSubstep() {
        yard.report(10, 111, 0).expectAt(10, 10);
        yard.step(1).expectAt(10, 111).expectHeading(0);
    }

    @Test
    void floodOfFarPositionsEndsAtTheLast() {
        for (int i = 0; i < 100; i++) {
            yard.report(i % 2 == 0 ? 5 : 150, 120 + i / 10.0, 0);
        }
        yard.step(1).expectAt(150, 129.9);
    }

    @Test
    void positionWaitsWhileTheBodyIsInTheAir() {
        yard.apply(VectorUpdate.of(Yard.BODY, new Vector3f(0, 0, 5), new Vector3f()));
        yard.step(1).report(12, 10, 0).step(12).expectAt(10, 10);
        yard.step(24).expectAt(12, 10);
    }
}
