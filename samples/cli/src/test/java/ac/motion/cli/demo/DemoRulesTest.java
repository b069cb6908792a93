package ac.motion.cli.demo;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.api.MotionWorld;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.entity.Counter;
import ac.motion.api.entity.Entity;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the demo must show of the default profile. */
class DemoRulesTest {
    /** A shorter step than this, in metres, is none. */
    private static final float LEAST_STEP = 0.001f;

    /** The links' mean delay, and a little longer than a stopping animation, in ticks. */
    private static final int DELAY_TICKS = 3;

    private static final int COAST_TICKS = 12;

    static Stream<String> cases() {
        return Matrix.cases().stream().map(Script::name);
    }

    @ParameterizedTest
    @MethodSource("cases")
    void onTheCleanLinkSmoothNeverStepsAgainstItsGaitNorMovesAgainAfterComingToRest(String name) {
        Steps truth = new Steps();
        Steps smooth = new Steps();

        Trial.play(script(name), Link.Quality.CLEAN, MotionWorld.builder(), (truthWorld, smoothWorld) -> {
            truth.watch(truthWorld);
            smooth.watch(smoothWorld);
        });

        assertThat(smooth.againstTheGait).isEmpty();
        assertThat(smooth.starts)
                .as("the truth sets off at %s", truth.starts)
                .hasSizeLessThanOrEqualTo(truth.starts.size());
    }

    /**
     * A stop within 200 ms is over before the sender's own, which is faster than 1 m/s for 240 ms. The demo counts the
     * ticks between as hitches. This leaves out those in which the body already stands where the sender will.
     */
    @ParameterizedTest
    @ValueSource(strings = {"stop", "stance change"})
    void apartFromComingToRestFirstSmoothHasNoMoreHitchesThanRetail(String name) {
        for (Link.Quality quality : Link.Quality.values()) {
            List<Float> truth = new ArrayList<>();
            List<Float> shown = new ArrayList<>();
            Trial trial = Trial.play(script(name), quality, MotionWorld.builder(), (truthWorld, smoothWorld) -> {
                truth.add(eastOf(truthWorld));
                shown.add(eastOf(smoothWorld));
            });

            int restingFirst = 0;
            for (int tick = 1; tick + COAST_TICKS < truth.size(); tick++) {
                float here = shown.get(tick + DELAY_TICKS);
                float rest = truth.get(tick + COAST_TICKS);
                boolean stands = here == shown.get(tick + DELAY_TICKS - 1);
                boolean truthCoasts =
                        truth.get(tick) - truth.get(tick - 1) > 0.04f && rest == truth.get(tick + COAST_TICKS - 1);
                restingFirst +=
                        stands && truthCoasts && Math.abs(here - rest) <= Profile.SMOOTH.restTolerance() ? 1 : 0;
            }
            assertThat(trial.smooth().hitches() - restingFirst)
                    .as(quality.title())
                    .isBetween(0, trial.retail().hitches());
        }
    }

    private static float eastOf(MotionWorld world) {
        Entity subject = world.entity(Script.SUBJECT);
        return subject == null ? 0 : subject.position().x();
    }

    private static Script script(String name) {
        return Matrix.cases().stream()
                .filter(script -> script.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** The times at which the subject sets off from rest, and at which it steps against its present or last gait. */
    private static final class Steps {
        final List<Double> starts = new ArrayList<>();
        final List<Double> againstTheGait = new ArrayList<>();

        private final Vector3f gait = new Vector3f();
        private Position last;
        private long teleports;
        private int ticksAtRest;

        void watch(MotionWorld world) {
            Entity subject = world.entity(Script.SUBJECT);
            if (subject == null) {
                return;
            }
            Position now = Position.copyOf(subject.position());
            long leaps = world.counters().get(Counter.TELEPORTS);
            Vector3f step = (last == null || leaps != teleports ? now : last).offsetTo(now, new Vector3f());
            last = now;
            teleports = leaps;
            step.z = 0;
            boolean moves = step.length() > LEAST_STEP;
            // The truth moves in whole animation frames, and so may stand for one tick in a slow walk.
            if (moves && ticksAtRest > 1) {
                starts.add(world.time());
            }
            ticksAtRest = moves ? 0 : ticksAtRest + 1;

            boolean hasGait = subject.sidestepSpeed() != 0
                    || subject.forward().equals(MotionCommand.WALK_FORWARD)
                    || subject.forward().equals(MotionCommand.RUN_FORWARD);
            if (hasGait) {
                subject.stateVelocity(gait).normalize();
            }
            if (now.toOwnAxes(step.x, step.y, 0, step).dot(gait) < -LEAST_STEP) {
                againstTheGait.add(world.time());
            }
        }
    }
}
