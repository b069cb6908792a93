package ac.motion.referee;

import static ac.motion.api.entity.Finding.Kind.FLIGHT;
import static ac.motion.api.entity.Finding.Kind.JUMP;
import static ac.motion.api.entity.Finding.Kind.SPEED;
import static ac.motion.api.entity.Finding.Kind.STATE;
import static ac.motion.api.entity.Finding.Kind.TELEPORT;
import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.api.MotionWorld;
import ac.motion.api.body.Controller;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.command.HoldKey;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.RawState;
import ac.motion.api.command.SkillFormulas;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.Finding;
import ac.motion.api.entity.Outcome;
import ac.motion.api.entity.WorldListener;
import ac.motion.api.event.HostPause;
import ac.motion.api.event.Input;
import ac.motion.api.event.Jump;
import ac.motion.api.event.PositionReport;
import ac.motion.api.event.Skills;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.Stamp;
import ac.motion.api.event.Stamps;
import ac.motion.api.event.StateUpdate;
import ac.motion.api.space.Position;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules that need no geometry. The player goes north, and at Run 200 it runs 9.5 m/s. */
class RefereeTest implements WorldListener {
    private static final RawState RUNNING = RawState.builder()
            .holdKey(HoldKey.RUN)
            .forward(MotionCommand.WALK_FORWARD)
            .build();

    private final Set<Finding.Kind> found = EnumSet.noneOf(Finding.Kind.class);
    private final List<String> details = new ArrayList<>();
    private final MotionWorld world =
            MotionWorld.builder().referee(TELEPORT).listener(this).build();
    private float north;
    private float up;
    private final Entity player = world.spawn(
            Spawn.builder(1).position(place()).controller(Controller.REPORTS).build());

    @Override
    public void found(Entity accused, Finding finding) {
        found.add(finding.kind());
        details.add(finding.detail());
    }

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    void aLostSkillCountsOnlyOnceTheForwardKeyHasBeenLetGo() {
        skills(200, 200);
        keys(RUNNING);
        skills(0, 200);
        run(9.5f, 30);
        assertThat(found).isEmpty();

        keys(RawState.builder().build());
        keys(RUNNING);
        run(9.5f, 5);
        assertThat(found).containsExactly(SPEED);
    }

    @Test
    void theBurstAfterAStallOfFiveSecondsIsPaidForButOnlyOnce() {
        skills(200, 200);
        keys(RUNNING);
        run(9.5f, 3);
        pass(5);
        burst(5);
        run(9.5f, 3);
        assertThat(found).isEmpty();

        burst(5);
        assertThat(found).containsExactly(SPEED);
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 6, 20, 90})
    void aPauseThatOneCallCatchesUpOnAccusesNobodyAndThenJudgingGoesOn(int seconds) {
        skills(200, 200);
        keys(RUNNING);
        run(9.5f, 3);
        for (int second = 0; second < seconds; second++) {
            north += 9.5f;
            world.submit(PositionReport.of(1, place(), true));
        }
        world.advance(seconds);
        run(9.5f, 10);
        assertThat(found).isEmpty();
        assertThat(player.position().distanceTo(place())).isLessThan(0.01f);

        burst(5);
        assertThat(found).containsExactly(SPEED);
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 6, 20, 90})
    void norDoesOneThatTheHostDeclaresAndCatchesUpOnInTicks(int seconds) {
        skills(200, 200);
        keys(RUNNING);
        run(9.5f, 3);
        world.apply(HostPause.of(seconds));
        burst(seconds);
        pass(seconds);
        run(9.5f, 10);

        assertThat(found).isEmpty();
        assertThat(player.position().distanceTo(place())).isLessThan(0.01f);
    }

    @ParameterizedTest
    @ValueSource(floats = {1.1f, 1.5f})
    void aSpeedFindingNamesMoreMetresThanItAllowsThoughTheSkillRoseMeanwhile(float excess) {
        skills(0, 200);
        keys(RUNNING);
        run(4 * excess, excess > 1.2 ? 6 : 9);
        skills(200, 200);
        run(9.5f * excess, 10);

        assertThat(details).isNotEmpty().allSatisfy(detail -> {
            String[] words = detail.split(" ");
            assertThat(Integer.parseInt(words[0])).as(detail).isGreaterThan(Integer.parseInt(words[words.length - 2]));
        });
    }

    @Test
    void restBanksNoMoreThanAFewSeconds() {
        skills(200, 200);
        pass(60);
        keys(RUNNING);
        burst(4);

        assertThat(found).containsExactly(SPEED);
    }

    @Test
    void aDiagonalRunIsHonestEvenIfTheSidestepKeyWasLost() {
        skills(200, 200);
        keys(RUNNING);
        for (int second = 1; second <= 120; second++) {
            pass(1);
            world.apply(PositionReport.of(1, Position.of(0x10100001, 3.55f * second, 9.5f * second, 0, 0), true));
        }

        assertThat(found).isEmpty();
    }

    @Test
    void withoutSkillsOnlyWhatNoSkillsAllowIsFound() {
        keys(RUNNING);
        run(22, 20);
        jump(1, 15);
        assertThat(found).isEmpty();

        jump(1, 45);
        north += 200;
        report();
        assertThat(found).containsExactly(TELEPORT, JUMP);
    }

    @Test
    void aJumpIsHeldToItsChargeAndToTheSkillThatItsClientKnew() {
        skills(200, 400);
        pass(10);
        skills(200, 100);
        jump(1, SkillFormulas.jumpVelocity(400, 0, 1));
        pass(10);
        jump(0.5f, SkillFormulas.jumpVelocity(100, 0, 0.5f));
        assertThat(found).isEmpty();

        jump(0.5f, SkillFormulas.jumpVelocity(100, 0, 0.55f));
        assertThat(found).containsExactly(JUMP);
    }

    @Test
    void aSecondJumpFromTheTopOfTheFirstIsInMidAir() {
        skills(200, 300);
        jump(1, 9);
        pass(0.9);
        up += 4;
        jump(1, 9);

        assertThat(found).containsExactly(JUMP);
    }

    @Test
    void aHillIsClimbedButThinAirIsNot() {
        skills(200, 200);
        keys(RUNNING);
        for (int second = 0; second < 20; second++) {
            up += 4.4f;
            run(4, 1);
        }
        assertThat(found).isEmpty();

        for (int second = 0; second < 10; second++) {
            up += 1;
            run(0, 1);
        }
        assertThat(found).containsExactly(FLIGHT);
    }

    @Test
    void aGlideIsFoundAndALongFallIsNot() {
        skills(200, 200);
        for (int second = 1; second <= 8; second++) {
            up -= Math.min(50, 9.8f * (second - 0.5f));
            fly(9.5f);
        }
        report();
        assertThat(found).isEmpty();

        for (int second = 0; second < 10; second++) {
            fly(9.5f);
        }
        assertThat(found).containsExactly(FLIGHT);
    }

    @Test
    void aFrozenRunnerHasTimeToHearOfIt() {
        skills(200, 200);
        keys(RUNNING);
        world.apply(StateUpdate.of(1, PhysicsState.DEFAULT | PhysicsState.FROZEN));
        run(9.5f, 3);
        run(3, 1);
        run(0, 5);
        assertThat(found).isEmpty();

        run(3, 1);
        assertThat(found).containsExactly(STATE);
    }

    @Test
    void aRefusedReportPutsThePlayerBackAndOverrulesThoseOnTheirWay() {
        skills(200, 200);
        keys(RUNNING);
        run(9.5f, 1);
        pass(0.5);
        north += 100;

        assertThat(report()).isEqualTo(Outcome.REFUSED);
        assertThat(player.position().y()).isEqualTo(9.5f);
        assertThat(player.stamp(Stamp.FORCE_POSITION)).isOne();
        assertThat(world.apply(
                        PositionReport.of(1, place(), true).withStamps(Stamps.NONE.with(Stamp.FORCE_POSITION, 0))))
                .isEqualTo(Outcome.STALE);
    }

    @Test
    void keysThatAreTooFastAreFoundEvenOnAReportThatWasOverruled() {
        north += 100;
        report();
        world.apply(Input.builder(1, RUNNING.toBuilder().forwardSpeed(9).build())
                .position(place())
                .stamps(Stamps.NONE.with(Stamp.FORCE_POSITION, 0))
                .build());

        assertThat(found).containsExactly(SPEED, TELEPORT);
    }

    @Test
    void aHostThatAsksForARefereeWithoutTheModuleIsWarned() {
        List<String> warnings = new ArrayList<>();
        WorldListener listener = new WorldListener() {
            @Override
            public void warning(String message) {
                warnings.add(message);
            }
        };
        try (MotionWorld bare = MotionWorld.builder()
                .without("referee")
                .referee()
                .listener(listener)
                .build()) {
            bare.advance(0.1);
        }

        assertThat(warnings).containsExactly("No report is judged, because ac.motion.referee is absent.");
    }

    private Position place() {
        return Position.of(0x10100001, 0, north, up, 0);
    }

    private void skills(int run, int jump) {
        world.apply(Skills.builder(1, run, jump).build());
    }

    private void keys(RawState keys) {
        world.apply(Input.builder(1, keys).position(place()).build());
    }

    private Outcome report() {
        return world.apply(PositionReport.of(1, place(), true));
    }

    private void jump(float extent, float upwardSpeed) {
        world.apply(Jump.builder(1, extent)
                .position(place())
                .velocity(new Vector3f(0, 0, upwardSpeed))
                .build());
    }

    private void run(float speed, int seconds) {
        for (int second = 0; second < seconds; second++) {
            pass(1);
            north += speed;
            report();
        }
    }

    private void fly(float speed) {
        pass(1);
        north += speed;
        world.apply(Input.builder(1, RUNNING).position(place()).grounded(false).build());
    }

    /** So many seconds' reports, all at once. */
    private void burst(int seconds) {
        for (int second = 0; second < seconds; second++) {
            north += 9.5f;
            report();
        }
    }

    private void pass(double seconds) {
        for (int tenth = 0; tenth < seconds * 10; tenth++) {
            world.advance(0.1);
        }
    }
}
