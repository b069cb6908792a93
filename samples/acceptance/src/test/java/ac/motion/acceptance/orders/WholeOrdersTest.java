package ac.motion.acceptance.orders;

import static ac.motion.acceptance.orders.Errand.TARGET;
import static ac.motion.acceptance.orders.Errand.WALKER;
import static ac.motion.acceptance.orders.Errand.flags;
import static ac.motion.acceptance.orders.Errand.place;
import static ac.motion.api.command.MotionCommand.READY;
import static ac.motion.api.command.MotionCommand.RUN_FORWARD;
import static ac.motion.api.command.MotionCommand.WALK_FORWARD;
import static ac.motion.api.command.MotionResult.SUCCESS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.Snapshot;
import ac.motion.api.command.MotionResult;
import ac.motion.api.command.MoveParameters;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.VectorUpdate;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Angles;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Orders from start to end, on a table that can be followed by hand, in the retail profile. */
class WholeOrdersTest {
    private final Errand errand = Errand.onExampleTable(Profile.RETAIL);
    private final Entity walker = errand.walker;

    @AfterEach
    void close() {
        errand.close();
    }

    @Test
    void walksToANearPlace() {
        errand.send(Movement.moveTo(place(0, 5)));

        assertThat(walker.forward()).isEqualTo(WALK_FORWARD);
        assertThat(walker.orderDistanceLeft()).isEqualTo(4.5f);
        assertEnds(23, SUCCESS, 0, 4.125f, 0);
    }

    @Test
    void turnsRunsToAFarPlaceAndTakesTheFinalHeading() {
        errand.send(
                Movement.moveTo(place(20, 0)).toBuilder().runRate(2).build(), flags(MoveParameters.USE_FINAL_HEADING));
        assertThat(walker.turnSpeed()).isEqualTo(1);

        errand.tick(17);
        assertThat(walker.position().heading()).isCloseTo(90, within(1e-4f));
        assertThat(walker.forward()).isEqualTo(RUN_FORWARD);
        assertThat(walker.forwardSpeed()).isEqualTo(2);

        errand.tick(56 - 17);
        assertThat(walker.forward()).isEqualTo(READY);
        errand.tick(3);
        assertThat(walker.turnSpeed()).as("while the stopping link plays").isZero();
        errand.tick(1);
        assertThat(walker.turnSpeed()).isEqualTo(-1.5f);
        assertEnds(72 - 60, SUCCESS, 19.025f, 0, 0);
    }

    @Test
    void givesUpBeyondTheFailDistance() {
        errand.send(Movement.moveTo(place(0, 10)), flags(0).failDistance(3));

        assertEnds(18, MotionResult.WENT_TOO_FAR, 0, 3.189f, 0);
    }

    @Test
    void backsOffWhenTooNear() {
        errand.send(
                Movement.moveTo(place(0, 2)),
                flags(MoveParameters.MOVE_AWAY).distanceToObject(5).minDistance(3));

        assertThat(walker.forwardSpeed()).isEqualTo(-0.65f);
        assertEnds(16, SUCCESS, 0, -1.704f, 0);
    }

    @Test
    void fleesByTurningRoundAsItWalks() {
        errand.send(
                Movement.moveTo(place(0, 4)),
                MoveParameters.builder().flags(0x1ED0F).minDistance(6));

        errand.tick(3);
        assertThat(walker.turnSpeed()).isZero();
        errand.tick(1);
        assertThat(walker.turnSpeed()).isEqualTo(-1);
        errand.tick(19);
        assertThat(walker.turnSpeed()).isEqualTo(-1);
        errand.tick(1);
        assertThat(walker.turnSpeed()).isZero();
        assertEnds(43 - 24, SUCCESS, -6.12216f, 1.44974f, 252.57042f);
    }

    @Test
    void walksUpToAnEntity() {
        errand.spawnTarget(place(0, 6));

        errand.send(Movement.moveToEntity(TARGET));

        assertThat(walker.orderDistanceLeft()).isEqualTo(5);
        assertEnds(25, SUCCESS, 0, 4.593f, 0);
        assertThat(walker.isStuck()).isFalse();
    }

    @Test
    void turnsTheShorterWayToAHeading() {
        errand.send(Movement.turnTo(270));

        assertThat(walker.turnSpeed()).isEqualTo(-1);
        assertEnds(17, SUCCESS, 0, 0, 270);
    }

    @Test
    void turnsToAnEntityWhateverTheDesiredHeading() {
        errand.spawnTarget(place(6, 0));

        errand.send(Movement.turnToEntity(TARGET), flags(0).desiredHeading(45));

        assertEnds(17, SUCCESS, 0, 0, 90);
    }

    @Test
    void theFinalHeadingAtAnEntityIsRelativeToItsFirstBearing() {
        errand.spawnTarget(place(-6, 0));

        errand.send(
                Movement.moveToEntity(TARGET),
                flags(MoveParameters.USE_FINAL_HEADING).desiredHeading(135));
        errand.finish();

        assertThat(walker.position().heading()).isCloseTo(45, within(1e-3f));
    }

    @Test
    void sticksOnArrivalIfAsked() {
        Entity target = errand.spawnTarget(place(0, 6));

        errand.send(Movement.moveToEntity(TARGET), flags(MoveParameters.STICKY));
        errand.finish();
        errand.tick(8);

        assertThat(errand.results).containsExactly(SUCCESS);
        assertThat(walker.isStuck()).isTrue();
        assertThat(walker.position().distanceTo(target.position())).isCloseTo(1.3f, within(1e-3f));
    }

    @Test
    void followsATargetThatMoves() {
        Entity target = errand.spawnTarget(Fixtures.flat(Errand.ORIGIN, Errand.ORIGIN + 10, 90));
        errand.world.order(target, Fixtures.gait(WALK_FORWARD, 1));
        errand.send(Movement.moveToEntity(TARGET));

        errand.tick(48);
        errand.world.order(target, Fixtures.gait(READY, 1));
        errand.finish();

        assertThat(errand.results).containsExactly(SUCCESS);
        assertThat(target.position().x() - Errand.ORIGIN).isGreaterThan(8);
        assertThat(walker.position().distanceTo(target.position())).isLessThan(2.1f);
    }

    @Test
    void doesNotSteerInMidAirAndGoesOnAfterLanding() {
        errand.world.apply(VectorUpdate.of(WALKER, new Vector3f(0, 0, 8), new Vector3f()));
        errand.tick(2);

        errand.send(Movement.turnTo(20));
        errand.tick(16);
        assertThat(walker.inContact()).isFalse();
        assertThat(walker.position().heading())
                .as("nothing ends the turn in the air")
                .isGreaterThan(60);

        errand.finish();
        assertThat(walker.inContact()).isTrue();
        assertThat(walker.position().heading()).isCloseTo(20, within(1e-3f));
    }

    @Test
    void endsWhenTheTargetOrTheWalkerIsGone() {
        Entity target = errand.spawnTarget(place(0, 20));
        errand.send(Movement.moveToEntity(TARGET));
        errand.world.place(walker, place(1, 1));
        errand.send(Movement.moveToEntity(TARGET));
        errand.world.remove(target);
        errand.tick(16);

        assertThat(errand.results).containsExactly(MotionResult.TELEPORTED, MotionResult.TARGET_GONE);
        assertThat(walker.playingSubstate()).isEqualTo(READY);
    }

    @Test
    void aSnapshotResumesTheOrderAtAnyPoint() {
        errand.world.order(errand.spawnTarget(place(9, 3)), Fixtures.gait(WALK_FORWARD, 0.5f));
        errand.send(
                Movement.moveToEntity(TARGET),
                flags(MoveParameters.USE_FINAL_HEADING).desiredHeading(90));
        while (walker.hasOrder() && errand.world.time() < 30) {
            Snapshot before = errand.world.snapshot();
            errand.tick(20);
            long hash = errand.world.stateHash();
            errand.world.restore(before);
            errand.tick(20);
            assertThat(errand.world.stateHash()).isEqualTo(hash);
        }
        assertThat(errand.results).containsOnly(SUCCESS);
    }

    private void assertEnds(int ticks, MotionResult result, float x, float y, float heading) {
        assertThat(errand.finish()).isEqualTo(ticks);
        errand.tick(16);
        assertThat(errand.results).containsExactly(result);
        assertThat(walker.position().distanceTo(place(x, y))).isLessThan(2e-4f);
        assertThat(Angles.turn(walker.position().heading(), heading)).isCloseTo(0, within(1e-3f));
    }
}
