package ac.motion.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Presence;
import ac.motion.api.entity.Counter;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.Outcome;
import ac.motion.api.event.LocalPlayer;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.Observe;
import ac.motion.api.event.PortalEntry;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Remove;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.Stamp;
import ac.motion.api.event.Stamps;
import ac.motion.api.space.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RoutingTest {
    private final Scene scene = new Scene();
    private final MotionWorld world = scene.world;

    @ParameterizedTest
    @CsvSource({
        "5, 6, true",
        "5, 5, false",
        "6, 5, false",
        "65535, 0, true",
        "0, 65535, false",
        "0, 32767, true",
        "0, 32768, false",
        "32768, 0, true"
    })
    void stampsAreComparedWithTheirWrap(int stored, int incoming, boolean newer) {
        world.spawn(Spawn.builder(1)
                .position(Scene.at(1, 1))
                .stamps(Scene.stamp(Stamp.POSITION, stored))
                .build());
        assertThat(scene.position(1, Scene.at(2, 2), Scene.stamp(Stamp.POSITION, incoming)))
                .isEqualTo(newer ? Outcome.APPLIED : Outcome.STALE);
    }

    @Test
    void positionsAreRoutedByTheirStampsAndContact() {
        Entity entity = world.spawn(Spawn.builder(1)
                .position(Scene.at(1, 1))
                .stamps(Scene.stamp(Stamp.POSITION, 10).with(Stamp.TELEPORT, 3))
                .build());
        int[][] messages = {{11, 3, 1}, {11, 4, 1}, {12, 3, 0}, {13, 4, 0}, {14, 3, 1}};
        List<String> after = new ArrayList<>();
        for (int[] m : messages) {
            world.apply(PositionUpdate.builder(1, Scene.at(m[0], m[1]))
                    .grounded(m[2] == 1)
                    .stamps(Scene.stamp(Stamp.POSITION, m[0]).with(Stamp.TELEPORT, m[1]))
                    .build());
            after.add(entity.stamp(Stamp.POSITION) + " " + entity.stamp(Stamp.TELEPORT) + " at "
                    + entity.position().x());
        }
        assertThat(after)
                .containsExactly("11 3 at 11.0", "11 3 at 11.0", "12 3 at 11.0", "13 4 at 13.0", "13 4 at 13.0");
        assertThat(world.counters().get(Counter.STALE)).isEqualTo(2);
        assertThat(world.counters().get(Counter.TELEPORTS)).isEqualTo(1);
        assertThat(world.counters().largestCorrection()).isCloseTo((float) Math.hypot(10, 2), within(1e-4f));
    }

    @Test
    void aMovementWithAnOldServerControlStampIsStale() {
        world.spawn(Spawn.builder(1)
                .position(Scene.at(1, 1))
                .stamps(Scene.stamp(Stamp.SERVER_CONTROL, 5))
                .build());
        assertThat(IntStream.of(4, 5)
                        .mapToObj(control -> world.apply(MovementUpdate.builder(1, Scene.running(1, 0))
                                .stamps(Scene.stamp(Stamp.MOVEMENT, control).with(Stamp.SERVER_CONTROL, control))
                                .build())))
                .containsExactly(Outcome.STALE, Outcome.APPLIED);
    }

    @Test
    void earlyMessagesWaitForTheirInstance() {
        assertThat(scene.position(
                        1, Scene.at(5, 5), Scene.stamp(Stamp.INSTANCE, 1).with(Stamp.POSITION, 1)))
                .isEqualTo(Outcome.PARKED);
        scene.position(1, Scene.at(9, 9), Scene.stamp(Stamp.INSTANCE, 2).with(Stamp.POSITION, 1));
        Entity first = world.spawn(instance(1));
        assertThat(first.position().x()).isEqualTo(5);
        assertThat(world.spawn(instance(2)).position().x()).isEqualTo(9);
        assertThat(first.presence()).isEqualTo(Presence.REMOVED);
        assertThat(scene.heard).contains("1 REPLACED");
        assertThat(world.apply(instance(1))).isEqualTo(Outcome.STALE);
    }

    @Test
    void parkedMessagesExpireAndAreBounded() {
        IntStream.range(0, 300).forEach(i -> scene.position(1, Scene.at(5, 5), Stamps.NONE));
        assertThat(world.counters().get(Counter.EXPIRED)).isEqualTo(300 - 256);
        scene.tick(25 * 16 + 1);
        assertThat(world.counters().get(Counter.EXPIRED)).isEqualTo(300);
        assertThat(world.spawn(instance(0)).position().x()).isEqualTo(1);
        IntStream.range(2, 5002).forEach(id -> scene.position(id, Scene.at(5, 5), Stamps.NONE));
        assertThat(world.counters().get(Counter.EXPIRED)).isEqualTo(300 + 5000 - 4096);
    }

    @Test
    void theSameInstanceRefreshesOnlyItsNewerParts() {
        Entity entity = world.spawn(instance(1));
        world.apply(instance(1).toBuilder()
                .position(Scene.at(7, 7))
                .physicsState(0)
                .stamps(Scene.stamp(Stamp.INSTANCE, 1).with(Stamp.POSITION, 1).with(Stamp.STATE, 0))
                .build());
        assertThat(world.entity(1)).isSameAs(entity);
        assertThat(entity.position().x()).isEqualTo(7);
        assertThat(entity.physicsState()).isEqualTo(PhysicsState.DEFAULT);
    }

    @Test
    void anObservedWorldMakesUpWhatWasNeverCreatedButNotWhatWasDeleted() {
        world.apply(Observe.of());
        Stamps stamps =
                Scene.stamp(Stamp.INSTANCE, 40_000).with(Stamp.POSITION, 50_000).with(Stamp.TELEPORT, 9);
        world.apply(PositionUpdate.builder(1, Scene.at(5, 5))
                .grounded(false)
                .stamps(stamps)
                .build());
        Entity provisional = world.entity(1);
        assertThat(provisional.onWalkable()).isTrue();
        assertThat(world.apply(MovementUpdate.builder(1, Scene.running(1, 0))
                        .stamps(stamps.with(Stamp.MOVEMENT, 60_000))
                        .build()))
                .isEqualTo(Outcome.APPLIED);
        assertThat(world.spawn(instance(40_000))).isNotSameAs(provisional);
        world.apply(Remove.of(1).withStamps(stamps));
        assertThat(scene.position(1, Scene.at(5, 5), stamps)).isEqualTo(Outcome.PARKED);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void aPlayerTeleportsOnceWhicheverStampAnnouncesIt(int announced) {
        world.apply(LocalPlayer.of(1));
        Entity player = scene.spawn(1, Scene.at(1, 1));
        world.apply(PortalEntry.of().withStamps(Scene.stamp(Stamp.TELEPORT, announced)));
        scene.position(1, Scene.at(90, 90), Scene.stamp(Stamp.TELEPORT, 1));
        scene.position(1, Scene.at(91, 90), Scene.stamp(Stamp.TELEPORT, 1));
        assertThat(scene.heard).containsExactly("portal", "teleported", "arrived");
        assertThat(player.position().x()).isEqualTo(90);
    }

    @Test
    void aForcedPositionMovesOnlyTheLocalPlayerAndKeepsItsHeading() {
        List<MotionEvent> sent = new ArrayList<>();
        Scene client = new Scene(MotionWorld.builder().outgoing(sent::add));
        client.world.apply(LocalPlayer.of(1));
        Entity player = client.spawn(1, Position.of(Scene.CELL, 1, 1, 20, 45));
        client.position(1, Scene.at(5, 5), Scene.stamp(Stamp.FORCE_POSITION, 0));
        assertThat(player.position().x()).isEqualTo(1);
        client.position(1, Scene.at(5, 5), Scene.stamp(Stamp.FORCE_POSITION, 1));
        assertThat(player.position().x()).isEqualTo(5);
        assertThat(player.position().heading()).isCloseTo(45, within(1e-3f));
        assertThat(sent).singleElement().matches(report -> report.stamps().get(Stamp.FORCE_POSITION) == 1);
        assertThat(client.world.apply(Remove.of(1).withStamps(Scene.stamp(Stamp.INSTANCE, 0))))
                .isEqualTo(Outcome.IGNORED);
    }

    private static Spawn instance(int stamp) {
        return Spawn.builder(1)
                .position(Scene.at(1, 1))
                .stamps(Scene.stamp(Stamp.INSTANCE, stamp))
                .build();
    }
}
