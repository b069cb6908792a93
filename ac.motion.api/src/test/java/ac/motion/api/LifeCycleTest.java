package ac.motion.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Presence;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.Outcome;
import ac.motion.api.event.Attach;
import ac.motion.api.event.Clear;
import ac.motion.api.event.Pickup;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Sleep;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.Stamps;
import ac.motion.api.event.StateUpdate;
import ac.motion.api.event.Viewer;
import ac.motion.api.space.Position;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class LifeCycleTest {
    private final Scene scene = new Scene();
    private final MotionWorld world = scene.world;

    @Test
    void aThingIsHeldPutAwayAndPutDown() {
        Entity holder = scene.spawn(1, Scene.at(10, 10));
        Entity thing = world.spawn(Spawn.builder(2).traits(Set.of()).build());
        world.apply(Attach.of(2, 1, 1, 0));
        world.order(holder, Scene.running(1, 0));
        scene.tick(16);
        assertThat(thing.position().distanceTo(Scene.at(10, 14))).isLessThan(1e-3f);
        assertThat(world.apply(Attach.of(1, 2, 1, 0))).isEqualTo(Outcome.REFUSED);
        world.apply(Pickup.of(2));
        assertThat(thing.isInWorld()).isFalse();
        scene.position(2, Scene.at(3, 3), Stamps.NONE);
        world.remove(thing);
        assertThat(scene.heard).containsExactly("2 HELD", "2 OUT_OF_WORLD", "2 PLACED", "2 DELETED");
    }

    @Test
    void aHiddenBodyIsSuspendedAndGoesOnAfterwards() {
        Entity runner = scene.spawn(1, Scene.at(10, 10));
        world.order(runner, Scene.running(1, 0));
        world.apply(StateUpdate.of(1, PhysicsState.DEFAULT | PhysicsState.HIDDEN));
        scene.tick(16);
        assertThat(runner.position().y()).isEqualTo(10);
        assertThat(runner.physicsState()).isEqualTo(0x404C10);
        world.apply(StateUpdate.of(1, PhysicsState.DEFAULT));
        scene.tick(16);
        assertThat(runner.position().y()).isCloseTo(14, within(1e-3f));
    }

    @Test
    void aSleepingLandblockLosesItsTime() {
        Entity runner = scene.spawn(1, Scene.at(10, 10));
        world.order(runner, Scene.running(1, 0));
        world.apply(Sleep.of(0xA9B4FFFF, true));
        scene.tick(16);
        assertThat(runner.position().y()).isEqualTo(10);
        world.apply(Sleep.of(0xA9B4FFFF, false));
        scene.tick(17);
        assertThat(runner.position().y()).isCloseTo(14, within(1e-3f));
    }

    @Test
    void whatIsOutOfViewIsDroppedAfter25Seconds() {
        Scene client = new Scene(MotionWorld.builder().dropOutOfView(true));
        client.spawn(1, Scene.at(10, 10));
        client.spawn(2, Scene.at(300, 10));
        client.spawn(3, Scene.at(400, 10));
        client.world.apply(Viewer.of(1));
        client.tick(25 * 16);
        assertThat(client.heard).isEmpty();
        client.tick(1);
        assertThat(client.heard).containsExactly("3 OUT_OF_VIEW");
    }

    @Test
    void anIndoorBodyKeepsTheServersCellAndIsNeverWrapped() {
        Entity runner = scene.spawn(1, Position.of(0x01AB0100, 10, -770, -6, 180));
        world.order(runner, Scene.running(1, 0));
        scene.tick(16);
        assertThat(runner.position().cell()).isEqualTo(0x01AB0100);
        assertThat(runner.position().y()).isCloseTo(-774, within(1e-2f));
        world.apply(PositionUpdate.builder(1, Position.of(0x01AB0107, 10, -774, -12, 0))
                .grounded(false)
                .build());
        scene.tick(16);
        assertThat(runner.position().cell()).isEqualTo(0x01AB0107);
        assertThat(runner.position().z()).isEqualTo(-12);
        assertThat(scene.heard).isEmpty();
    }

    @Test
    void aMissileHasNoFallbackGroundAndStopsWhenItIsNoLongerDrawn() {
        Entity bolt = world.spawn(Spawn.builder(1)
                .traits(Set.of())
                .physicsState(PhysicsState.MISSILE | PhysicsState.GRAVITY)
                .position(Scene.at(10, 10))
                .velocity(new Vector3f(10, 0, 0))
                .build());
        scene.tick(16);
        world.apply(StateUpdate.of(1, PhysicsState.NO_DRAW | PhysicsState.GRAVITY));
        scene.tick(80);
        assertThat(bolt.position().distanceTo(Position.of(Scene.CELL, 20, 10, 15.1f, 0)))
                .isLessThan(1e-3f);
    }

    @Test
    void entitiesAreFoundThroughAnyOrderOfCreationAndRemoval() {
        Random random = new Random(7);
        Set<Integer> alive = new LinkedHashSet<>();
        for (int i = 0; i < 3000; i++) {
            int id = 1 + random.nextInt(300);
            assertThat(world.entity(id) != null).isEqualTo(alive.contains(id));
            if (alive.remove(id)) {
                world.remove(world.entity(id));
            } else {
                alive.add(scene.spawn(id, Scene.at(random.nextFloat() * 400, random.nextFloat() * 100))
                        .id());
            }
        }
        assertThat(world.entities()).extracting(Entity::id).containsExactlyElementsOf(alive);
        for (float radius : new float[] {0, 9, 30, 1e9f}) {
            Position centre = Position.of(0xAAB40001, 2, 50, 20, 0);
            assertThat(world.neighbours(centre, radius, new ArrayList<>()))
                    .containsExactlyElementsOf(world.entities().stream()
                            .filter(e -> e.position().distanceTo(centre) <= radius)
                            .toList());
        }
        world.apply(Clear.of());
        assertThat(world.entities()).isEmpty();
    }

    @Test
    void aRestoreBringsBackTheRemovedAndRemovesTheNew() {
        Entity old = scene.spawn(1, Scene.at(10, 10));
        Snapshot snapshot = world.snapshot();
        world.remove(old);
        Entity young = scene.spawn(1, Scene.at(20, 20));
        world.restore(snapshot);
        assertThat(world.entities()).containsExactly(old);
        assertThat(List.of(old.presence(), young.presence())).containsExactly(Presence.PLACED, Presence.REMOVED);
        assertThatThrownBy(() -> new Scene().world.restore(snapshot)).hasMessageContaining("another world");
    }
}
