package ac.motion.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Counter;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.Stamps;
import ac.motion.api.event.VectorUpdate;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Frame;
import ac.motion.api.space.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PipelineTest {
    @ParameterizedTest
    @CsvSource({
        "retail, 0.01, ''",
        "retail, 0.2, 200",
        "retail, 0.21, 200",
        "retail, 0.25, 200 50",
        "retail, 0.42, 200 200",
        "retail, 0.5, 200 200 100",
        "retail, 2.5, ''",
        "smooth, 0.1, 100",
        "smooth, 0.25, 100 100 50",
        "smooth, 0.22, 100 100",
        "smooth, 30.01, ''"
    })
    void slicesAFrameIntoSubsteps(String profile, double frame, String milliseconds) {
        StringJoiner steps = new StringJoiner(" ");
        Scene scene = new Scene(MotionWorld.builder()
                .profile(Profile.find(profile).orElseThrow())
                .with(new Probe((offset, dt) -> steps.add(String.valueOf(Math.round(dt * 1000))))));
        scene.spawn(1, Scene.at(10, 10));
        scene.world.advance(frame);
        assertThat(steps).hasToString(milliseconds);
    }

    @Test
    void shortFramesAddUpAndAShortRestIsCarriedOver() {
        List<Integer> steps = new ArrayList<>();
        Scene scene =
                new Scene(MotionWorld.builder().with(new Probe((offset, dt) -> steps.add(Math.round(dt * 1000)))));
        scene.spawn(1, Scene.at(10, 10));
        DoubleStream.of(0.02, 0.02, 0.11, 0.05, 0.0399).forEach(scene.world::advance);
        scene.spawn(2, Scene.at(12, 10));
        assertThat(steps).containsExactly(40, 100, 60, 40);
    }

    @Test
    void aBodyThatIsLessThanATinyTimeBehindTakesNoSubstep() {
        List<Float> steps = new ArrayList<>();
        Scene scene = new Scene(MotionWorld.builder().with(new Probe((offset, dt) -> steps.add(dt))));
        scene.world.advance(0.0333);
        scene.spawn(1, Scene.at(10, 10));
        scene.world.advance(0.0001);
        assertThat(steps).isEmpty();
    }

    @Test
    void theOffsetStartsAsIdentityAndIsCombinedBeforeVelocityIsIntegrated() {
        Scene scene = new Scene(MotionWorld.builder().profile(Profile.RETAIL).with(new Probe((offset, dt) -> {
            assertThat(offset.originLength() + offset.heading()).isZero();
            offset.setOrigin(0, 1, 0).setHeading(90);
        })));
        Entity entity = scene.spawn(1, Position.of(Scene.CELL, 10, 10, 20, 90));
        scene.launch(entity, 0, 3.2f, 4.8f);
        scene.tick(1);
        assertThat(entity.position().distanceTo(Position.of(Scene.CELL, 11, 10.2f, 20.3f, 0)))
                .isLessThan(1e-4f);
        assertThat(entity.position().heading()).isCloseTo(180, within(1e-3f));
    }

    @Test
    void velocityFollowsTheLatestOrientationOnEveryTick() {
        Scene scene = new Scene();
        Entity runner = scene.spawn(1, Scene.at(100, 100));
        scene.world.order(runner, Scene.running(2, 1));
        for (int tick = 1; tick <= 60; tick++) {
            scene.tick(1);
            double angle = 1.5 * tick / 16;
            double radius = 8 / 1.5;
            Vector3f expected = new Vector3f((float) Math.sin(angle), (float) Math.cos(angle), 0).mul(8);
            assertThat(runner.velocity(new Vector3f()).distance(expected)).isLessThan(1e-3f);
            assertThat(runner.position().distanceTo(Scene.at((float) (100 + radius * (1 - Math.cos(angle))), (float)
                            (100 + radius * Math.sin(angle)))))
                    .isLessThan(0.01f);
        }
        scene.world.order(runner, Movement.of(InterpretedState.READY));
        scene.tick(1);
        assertThat(runner.measuredVelocity(new Vector3f()).length()).isZero();
    }

    @Test
    void omegaTurnsTheBodyInEachSubstep() {
        Scene scene = new Scene();
        Entity entity = scene.spawn(1, Scene.at(10, 10));
        scene.world.apply(VectorUpdate.of(1, new Vector3f(), new Vector3f(0, 0, -1)));
        scene.world.advance(0.5);
        assertThat(entity.position().heading()).isCloseTo((float) Math.toDegrees(0.5), within(1e-3f));
    }

    @Test
    void aVectorUpdateSetsVelocityAndOmegaAndNothingElse() {
        Scene scene = new Scene();
        Entity entity = scene.spawn(1, Scene.at(10, 10));
        scene.world.apply(VectorUpdate.of(1, new Vector3f(0, 3, 5), new Vector3f(0, 0, 2)));
        assertThat(entity.velocity(new Vector3f())).isEqualTo(new Vector3f(0, 3, 5));
        assertThat(entity.omega(new Vector3f())).isEqualTo(new Vector3f(0, 0, 2));
        assertThat(entity.onWalkable()).isTrue();
        assertThat(entity.position().distanceTo(Scene.at(10, 10))).isZero();
        assertThat(scene.heard).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"smooth, 16", "smooth, 25", "smooth, 30", "smooth, 10", "smooth, 144"})
    void aJumpLeavesAndHitsTheGroundOnceAndEndsAtRest(String profile, int rate) {
        Scene scene =
                new Scene(MotionWorld.builder().profile(Profile.find(profile).orElseThrow()));
        Entity entity = scene.spawn(1, Scene.at(10, 10));
        scene.launch(entity, 0, 0, 5);
        IntStream.range(0, 5 * rate).forEach(frame -> scene.world.advance(1.0 / rate));
        assertThat(scene.heard).containsExactly("left ground", "hit ground");
        assertThat(entity.velocity(new Vector3f()).length()).isZero();
        assertThat(entity.position().z()).isEqualTo(20);
    }

    @Test
    void aRunnerKeepsItsJumpOnlyOutsideRetail() {
        for (Profile profile : List.of(Profile.SMOOTH, Profile.RETAIL)) {
            Scene scene = new Scene(MotionWorld.builder().profile(profile));
            Entity runner = scene.spawn(1, Position.of(Scene.CELL, 10, 10, 20, 90));
            scene.world.order(runner, Scene.running(1, 0));
            scene.launch(runner, 4, 0, 5);
            scene.tick(8);
            assertThat(runner.position().z()).isCloseTo(profile.keepsJumps() ? 21.275f : 20, within(0.01f));
            assertThat(runner.position().y()).isCloseTo(10, within(1e-3f));
            scene.tick(16);
            assertThat(runner.onWalkable()).isTrue();
        }
    }

    @Test
    void deadReckoningIsNoFasterThanAnyBody() {
        Scene scene = new Scene(MotionWorld.builder().profile(Profile.DEAD_RECKON));
        Entity runner = scene.spawn(1, Scene.at(10, 10));
        scene.world.order(runner, Scene.running(1, 0));
        scene.tick(1);
        scene.position(1, Scene.at(10, 5000), Stamps.NONE);
        scene.tick(1);
        assertThat(runner.measuredVelocity(new Vector3f()).length()).isCloseTo(50, within(0.01f));
    }

    @Test
    void aFixedStepGivesTheSameStateAtAnyFrameRate() {
        assertThat(Stream.of(7, 25, 60, 144)
                        .map(rate -> {
                            Scene scene = new Scene(MotionWorld.builder().fixedStep(0.05));
                            scene.world.order(scene.spawn(1, Scene.at(100, 100)), Scene.running(2, 1));
                            IntStream.rangeClosed(1, 3 * rate)
                                    .forEach(frame -> scene.world.advanceTo((double) frame / rate));
                            assertThat(scene.world.entity(1).position().heading())
                                    .isCloseTo(257.83f, within(0.01f));
                            return scene.world.stateHash();
                        })
                        .distinct())
                .hasSize(1);
    }

    @Test
    void aPluginThatThrowsOrWritesNanIsNamedAndLeftOut() {
        List<BiConsumer<Frame, Float>> faults =
                List.of((offset, dt) -> offset.setOrigin(Float.NaN, 0, 0), (offset, dt) -> {
                    offset.setOrigin(5, 5, 0);
                    throw new IllegalStateException("planted");
                });
        for (BiConsumer<Frame, Float> fault : faults) {
            Scene scene = new Scene(MotionWorld.builder().with(new Probe(fault)));
            Entity runner = scene.spawn(1, Scene.at(10, 10));
            scene.world.order(runner, Scene.running(1, 0));
            scene.tick(16);
            assertThat(runner.position().distanceTo(Scene.at(10, 14))).isLessThan(1e-3f);
            assertThat(scene.heard).containsExactly("failed probe");
            assertThat(scene.world.counters().get(Counter.PLUGIN_FAULTS)).isEqualTo(16);
        }
    }
}
