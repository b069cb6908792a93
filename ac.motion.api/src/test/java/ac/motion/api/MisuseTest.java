package ac.motion.api;

import static ac.motion.api.command.MotionCommand.WALK_FORWARD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ac.motion.api.body.Controller;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Presence;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Counter;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.Outcome;
import ac.motion.api.entity.WorldListener;
import ac.motion.api.event.Clear;
import ac.motion.api.event.Constrain;
import ac.motion.api.event.Control;
import ac.motion.api.event.Jump;
import ac.motion.api.event.Launch;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.PositionReport;
import ac.motion.api.event.Skills;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.Stamp;
import ac.motion.api.event.StateUpdate;
import ac.motion.api.event.Unstick;
import ac.motion.api.space.Pose;
import ac.motion.api.spi.MoveToDriver;
import ac.motion.api.spi.PerEntity;
import ac.motion.api.spi.Steering;
import ac.motion.api.spi.WorldContext;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MisuseTest {
    private final Scene scene = new Scene();
    private final MotionWorld world = scene.world;
    private final Entity entity = scene.spawn(1, Scene.at(10, 10));

    @Test
    void aCallFromAnotherThreadFailsAndChangesNothing() {
        long before = world.stateHash();
        for (Runnable call : List.<Runnable>of(
                () -> world.advance(1),
                () -> world.remove(entity),
                () -> world.apply(Clear.of()),
                world::entities,
                world::snapshot,
                world::close,
                () -> entity.renderPose(new Pose()))) {
            assertThatThrownBy(() -> CompletableFuture.runAsync(call).join())
                    .hasRootCauseInstanceOf(IllegalStateException.class)
                    .hasMessageContaining("belongs to the thread");
        }
        assertThat(world.stateHash()).isEqualTo(before);
    }

    @Test
    void aRemovedEntityIsRefusedEvenIfItsIdIsInUseAgain() {
        world.remove(entity);
        scene.spawn(1, Scene.at(10, 10));
        assertRefused(
                "has been removed",
                () -> world.place(entity, Scene.at(1, 1)),
                () -> world.order(entity, Scene.running(1, 0)),
                () -> world.press(entity, WALK_FORWARD),
                () -> world.remove(entity));
    }

    @ParameterizedTest
    @ValueSource(floats = {Float.NaN, Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY})
    void aValueThatIsNotFiniteIsRefused(float bad) {
        Vector3f vector = new Vector3f(0, bad, 0);
        assertRefused(
                String.valueOf(bad),
                () -> world.advance(bad),
                () -> world.advanceTo(bad),
                () -> world.order(entity, Movement.turnTo(bad)),
                () -> world.order(entity, Scene.running(bad, 0)),
                () -> scene.launch(entity, 0, 0, bad),
                () -> Spawn.builder(2).scale(bad),
                () -> Spawn.builder(2).omega(vector),
                () -> Spawn.builder(2).runRate(bad),
                () -> Spawn.builder(2).friction(bad),
                () -> Jump.builder(1, bad),
                () -> Skills.builder(1, 1, 1).burden(bad),
                () -> Constrain.of(1, Scene.at(1, 1), bad, 5),
                () -> Launch.of(1, 2, bad),
                () -> world.neighbours(Scene.at(1, 1), bad, new ArrayList<>()),
                () -> MotionWorld.builder().fixedStep(bad));
    }

    @Test
    void whatAListenerAsksForComesAfterItsRound() {
        List<Object> seen = new ArrayList<>();
        world.addListener(new WorldListener() {
            @Override
            public void leftGround(Entity jumper) {
                seen.add(world.remove(jumper));
                seen.add(jumper.presence());
                assertThatThrownBy(() -> world.advance(1)).hasMessageContaining("listener");
                throw new IllegalStateException("planted");
            }
        });
        scene.launch(entity, 0, 0, 5);
        scene.tick(1);
        assertThat(seen).containsExactly(Outcome.DEFERRED, Presence.PLACED);
        assertThat(scene.heard).containsExactly("left ground", "1 DELETED");
    }

    @Test
    void neighboursAreFoundForAnyRadiusAndCentre() {
        scene.spawn(2, Scene.at(20, 10));
        Pose remote = new Pose().set(Scene.at(1, 1));
        remote.setOrigin(1e30f, 0, 0);

        assertThat(world.neighbours(Scene.at(1, 1), Float.MAX_VALUE, new ArrayList<>()))
                .isEqualTo(world.entities());
        assertThat(world.neighbours(remote, 0, new ArrayList<>())).isEmpty();
    }

    @Test
    void aReportFromMoreThan500MetresAwayIsNotSweptTo() {
        world.apply(Control.of(1, Controller.REPORTS));

        assertThat(world.apply(PositionReport.of(1, Scene.at(511, 10), true))).isEqualTo(Outcome.BLOCKED);
        assertThat(entity.position().distanceTo(Scene.at(10, 10))).isZero();
        assertThat(world.apply(PositionReport.of(1, Scene.at(510, 10), true))).isEqualTo(Outcome.APPLIED);
    }

    @Test
    void aNullIsRefusedWhereItIsGiven() {
        assertRefused("listener", () -> world.addListener(null));
        assertRefused("thread", () -> world.handTo(null));
    }

    @Test
    void limitsAreRefusedClearly() {
        Scene small = new Scene(MotionWorld.builder().maxEntities(1));
        small.spawn(1, Scene.at(1, 1));
        assertThat(small.world.apply(Spawn.builder(2).build())).isEqualTo(Outcome.REFUSED);
        MotionEvent event = Unstick.of(1);
        IntStream.range(0, 1 << 20).forEach(i -> world.submit(event));
        assertThatThrownBy(() -> world.submit(event)).hasMessageContaining("inbox is full");
        world.close();
        assertThatThrownBy(() -> world.advance(1)).hasMessageContaining("closed");
    }

    @Test
    void eventsFromFourThreadsAllArriveInEachThreadsOrder() {
        int each = 20_000;
        IntStream.rangeClosed(2, 4).forEach(id -> scene.spawn(id, Scene.at(id, id)));
        List<Thread> senders = IntStream.rangeClosed(1, 4)
                .mapToObj(id -> new Thread(() -> IntStream.rangeClosed(1, each)
                        .forEach(n -> world.submit(
                                StateUpdate.of(id, PhysicsState.DEFAULT).withStamps(Scene.stamp(Stamp.STATE, n))))))
                .toList();
        long before = world.counters().get(Counter.EVENTS);
        senders.forEach(Thread::start);
        while (senders.stream().anyMatch(Thread::isAlive)) {
            world.advance(0.001);
        }
        world.advance(0);
        assertThat(world.counters().get(Counter.EVENTS) - before).isEqualTo(4 * each);
        assertThat(world.counters().get(Counter.STALE))
                .as("an event that overtakes another makes it stale")
                .isZero();
        assertThat(world.entities()).allMatch(e -> e.stamp(Stamp.STATE) == each);
    }

    @Test
    void twoProvidersThatTieAreBothNamed() {
        assertThatThrownBy(() -> MotionWorld.builder()
                        .with(driver("left"))
                        .with(driver("right"))
                        .build())
                .hasMessageContainingAll("left", "right");
    }

    private static MoveToDriver driver(String id) {
        return new MoveToDriver() {
            @Override
            public String id() {
                return id;
            }

            @Override
            public PerEntity<Steering> open(WorldContext context) {
                throw new AssertionError("it must not be opened");
            }
        };
    }

    private void assertRefused(String message, Runnable... calls) {
        long before = world.stateHash();
        for (Runnable call : calls) {
            assertThatThrownBy(call::run).hasMessageContaining(message);
        }
        assertThat(world.stateHash()).isEqualTo(before);
    }
}
