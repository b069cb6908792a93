package ac.motion.api;

import static ac.motion.api.command.MotionCommand.TURN_RIGHT;
import static ac.motion.api.command.MotionCommand.WALK_FORWARD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import ac.motion.api.body.Controller;
import ac.motion.api.body.Presence;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.Outcome;
import ac.motion.api.event.Attach;
import ac.motion.api.event.LocalPlayer;
import ac.motion.api.event.Pickup;
import ac.motion.api.event.Skills;
import ac.motion.api.event.Sleep;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.Stamp;
import ac.motion.api.event.Stamps;
import ac.motion.api.event.Viewer;
import ac.motion.api.space.Position;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** What an entity keeps, and what it must not, when its life takes a turn. */
class LeftoversTest {
    private final Scene scene = new Scene(MotionWorld.builder().dropOutOfView(true));
    private final MotionWorld world = scene.world;

    @Test
    void aPlayerThatTeleportsWhileTurningStopsWithItsKey() {
        Entity player = player();
        world.press(player, TURN_RIGHT);
        scene.tick(2);

        scene.position(1, Scene.at(50, 50), Scene.stamp(Stamp.TELEPORT, 1));
        world.release(player, TURN_RIGHT);
        scene.tick(8);

        assertThat(player.position().heading()).isZero();
    }

    @Test
    void aPlayerThatTheServerCreatesAnewKeepsItsSkillsAndItsHeldKeys() {
        Entity player = player();
        world.apply(Skills.builder(1, 200, 100).build());
        world.press(player, WALK_FORWARD);

        Entity anew = world.spawn(
                Spawn.builder(1).position(Scene.at(10, 10)).replaces(true).build());
        scene.tick(2);

        assertThat(anew.measuredVelocity(new Vector3f()).y).isCloseTo(9.5f, within(1e-3f));
    }

    @Test
    void aRunnerThatIsNotTickedHasNoVelocity() {
        Entity sleeper = scene.spawn(1, Scene.at(10, 10));
        Entity packed = scene.spawn(2, Scene.at(20, 10));
        world.order(sleeper, Scene.running(1, 1));
        world.order(packed, Scene.running(1, 1));
        scene.tick(1);

        world.apply(Pickup.of(2));
        world.apply(Sleep.of(Scene.CELL, true));
        scene.tick(1);

        assertThat(world.entities()).allSatisfy(entity -> {
            assertThat(entity.velocity(new Vector3f()).length()).isZero();
            assertThat(entity.omega(new Vector3f()).length()).isZero();
        });
    }

    @Test
    void aPositionTakesAnItemFromItsHolderEvenIfThereIsNoRoom() {
        scene.spawn(1, Scene.at(10, 10));
        Entity item = world.spawn(Spawn.builder(2).parent(1).build());

        assertThat(scene.position(2, Scene.at(90_000, 0), Stamps.NONE)).isEqualTo(Outcome.NO_ROOM);

        assertThat(item.parent()).isNull();
        assertThat(item.presence()).isEqualTo(Presence.OUT_OF_WORLD);
    }

    @Test
    void timeWithoutAViewerIsNotTimeOutOfView() {
        scene.spawn(1, Scene.at(10, 10));
        scene.spawn(2, Position.of(0x10100001, 10, 10, 0, 0));
        scene.tick(30 * 16);

        world.apply(Viewer.of(1));
        scene.tick(25 * 16);
        assertThat(scene.heard).isEmpty();
        scene.tick(1);

        assertThat(scene.heard).containsExactly("2 OUT_OF_VIEW");
    }

    @Test
    void aRestoreTellsOfThePresencesThatItChanges() {
        scene.spawn(1, Scene.at(10, 10));
        scene.spawn(2, Scene.at(20, 10));
        Snapshot snapshot = world.snapshot();
        world.apply(Pickup.of(2));

        world.restore(snapshot);

        assertThat(scene.heard).containsExactly("2 OUT_OF_WORLD", "2 PLACED");
    }

    @Test
    void readingTheJumpChargeChangesNothing() {
        Entity player = world.spawn(Spawn.builder(1).controller(Controller.KEYS).build());
        long before = world.stateHash();

        assertThat(world.jumpCharge(player)).isZero();

        assertThat(world.stateHash()).isEqualTo(before);
    }

    @Test
    void aHolderHoldsAtMost64Things() {
        scene.spawn(100, Scene.at(10, 10));
        IntStream.rangeClosed(1, 65).forEach(id -> scene.spawn(id, Scene.at(10, 10)));

        assertThat(IntStream.rangeClosed(1, 64).mapToObj(id -> world.apply(Attach.of(id, 100, 1, 0))))
                .containsOnly(Outcome.APPLIED);
        assertThat(world.apply(Attach.of(65, 100, 1, 0))).isEqualTo(Outcome.REFUSED);
        assertThat(world.apply(Attach.of(64, 100, 2, 0))).isEqualTo(Outcome.APPLIED);
    }

    @Test
    void aRefusedSpawnDoesNotPassOffTheOldEntityAsNew() {
        scene.spawn(1, Scene.at(10, 10));

        assertThatThrownBy(() -> world.spawn(Spawn.builder(1).parent(1).build()))
                .hasMessageContaining("REFUSED");
    }

    private Entity player() {
        world.apply(LocalPlayer.of(1));
        return scene.spawn(1, Scene.at(10, 10));
    }
}
