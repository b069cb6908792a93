package ac.motion.acceptance.host;

import static ac.motion.acceptance.support.Fixtures.flat;
import static ac.motion.api.command.MotionCommand.RUN_FORWARD;
import static ac.motion.api.command.MotionCommand.WALK_FORWARD;
import static ac.motion.api.command.MotionCommand.WAVE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.body.Controller;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Counter;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.Outcome;
import ac.motion.api.entity.StateFeed;
import ac.motion.api.entity.Transport;
import ac.motion.api.entity.WorldListener;
import ac.motion.api.event.LocalPlayer;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.Perform;
import ac.motion.api.event.Sleep;
import ac.motion.api.event.Stick;
import ac.motion.api.event.Unstick;
import ac.motion.api.event.VectorUpdate;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Position;
import ac.motion.net.MessageEncoder;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a host does between two calls of its feed must all reach a client, whatever else it did meanwhile. */
class FeedTest {
    private static final int PLAYER = 0x50000001;
    private static final int MONSTER = 2;

    private final MotionWorld server = Fixtures.world(Profile.SMOOTH).build();
    private final MotionWorld client =
            Fixtures.world(Profile.SMOOTH).outgoing(server::submit).build();
    private final StateFeed feed = server.openFeed(1);
    private final Transport wire = client.transport("ac-message");
    private final MessageEncoder encoder = new MessageEncoder();

    @AfterEach
    void close() {
        server.close();
        client.close();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aTeleportTakesThePlaceOfAForcedPosition(boolean forcedFirst) {
        Entity player = logIn(flat(50, 50, 0));
        if (forcedFirst) {
            feed.forcePosition(player);
        }
        server.place(player, flat(100, 100, 90));
        if (!forcedFirst) {
            feed.forcePosition(player);
        }
        run(1);
        assertThat(client.localPlayer().position().heading()).isCloseTo(90, within(0.01f));

        walk();

        assertThat(server.counters().get(Counter.STALE)).isZero();
        assertThat(player.position().x()).isGreaterThan(102);
        assertThat(gap(PLAYER)).isLessThan(0.05f);
    }

    @Test
    void whatAHostHasAPlayerPerformReachesItsOwnClient() {
        logIn(flat(50, 50, 0));
        walk();
        perform(PLAYER, MotionCommand.named("HandCombat"));
        run(2);
        assertThat(client.localPlayer().playingStyle()).isEqualTo(MotionCommand.named("HandCombat"));

        walk();
        perform(PLAYER, MotionCommand.named("Dead"));
        run(2);
        assertThat(client.localPlayer().playingSubstate()).isEqualTo(MotionCommand.named("Dead"));
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 0, 1, 40})
    void aRunnerThatIsMadeToPerformStopsWhenItsKeyGoesUp(int ticksLater) {
        Entity player = logIn(flat(50, 50, 0));
        client.press(client.localPlayer(), WALK_FORWARD);
        run(1);
        if (ticksLater < 0) {
            client.release(client.localPlayer(), WALK_FORWARD);
        }
        perform(PLAYER, WAVE);
        run(ticksLater / 16.0);
        client.release(client.localPlayer(), WALK_FORWARD);
        run(6);

        assertThat(player.playingSubstate()).isEqualTo(MotionCommand.READY);
        assertThat(client.localPlayer().playingSubstate()).isEqualTo(MotionCommand.READY);
        assertThat(gap(PLAYER)).isLessThan(0.05f);
    }

    @Test
    void aRefusedPerformanceLeavesARunnerRunning() {
        Entity player = logIn(flat(50, 50, 0));
        client.press(client.localPlayer(), WALK_FORWARD);
        run(1);

        assertThat(perform(PLAYER, MotionCommand.named("LifestoneRecall"))).isEqualTo(Outcome.REFUSED);
        run(1);

        assertThat(player.playingSubstate()).isEqualTo(RUN_FORWARD);
        assertThat(client.localPlayer().playingSubstate()).isEqualTo(RUN_FORWARD);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void keysThatCrossADeathOnTheWireDoNotUndoIt(boolean byOrder) {
        Entity player = logIn(flat(50, 50, 0));
        walk();
        MotionCommand dead = MotionCommand.named("Dead");
        if (byOrder) {
            server.order(player, Fixtures.gait(dead, 1));
        } else {
            perform(PLAYER, dead);
        }
        client.press(client.localPlayer(), WALK_FORWARD);
        run(4);

        assertThat(player.playingSubstate()).isEqualTo(dead);
        assertThat(client.localPlayer().playingSubstate()).isEqualTo(dead);
        assertThat(server.counters().get(Counter.STALE)).isOne();
    }

    @Test
    void aPerformanceThatChangesNothingDoesNotLockAPlayerOut() {
        Entity player = logIn(flat(50, 50, 0));
        perform(PLAYER, MotionCommand.NON_COMBAT);
        run(1);

        client.press(client.localPlayer(), WALK_FORWARD);
        run(0.5);

        assertThat(player.playingSubstate()).isEqualTo(RUN_FORWARD);
    }

    @Test
    void aPlacementInFlightTellsClientsThatTheFlightIsOver() {
        Entity monster = spawn(MONSTER, flat(50, 20, 0));
        server.apply(VectorUpdate.of(MONSTER, new Vector3f(0, 10, 6), new Vector3f()));
        run(0.5);
        try (MotionWorld retail = Fixtures.world(Profile.RETAIL).build()) {
            feed.sendWholeState(retail::apply);
            server.place(monster, flat(100, 100, 0));
            feed.sendChanges(retail::apply);
            Fixtures.tick(retail, 48);

            assertThat(retail.entity(MONSTER).position().distanceTo(monster.position()))
                    .isLessThan(0.05f);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 2})
    void aPlayerThatIsCreatedAgainTakesItsClientAlong(int secondsAway) {
        Entity former = logIn(flat(50, 50, 0));
        server.place(former, flat(60, 60, 0));
        run(1);
        server.remove(former);
        run(secondsAway);

        Entity player = logIn(flat(100, 100, 0));
        assertThat(gap(PLAYER)).isLessThan(0.05f);

        server.place(player, flat(120, 120, 0));
        run(1);
        walk();
        assertThat(player.position().y()).isGreaterThan(122);
        assertThat(gap(PLAYER)).isLessThan(0.05f);
    }

    @Test
    void theEndOfAStickIsSent() {
        spawn(MONSTER, flat(50, 20, 0));
        spawn(3, flat(50, 40, 0));
        server.apply(Stick.of(MONSTER, 3));
        run(0.25);
        assertThat(client.entity(MONSTER).isStuck()).isTrue();

        server.apply(Unstick.of(MONSTER));
        run(0.5);

        assertThat(client.entity(MONSTER).isStuck()).isFalse();
        assertThat(gap(MONSTER)).isLessThan(0.05f);
    }

    @Test
    void anActionIsSentThoughAnOrderFollowsItAtOnce() {
        Entity monster = spawn(MONSTER, flat(50, 20, 0));
        List<Boolean> onServer = wavesIn(server);
        List<Boolean> onClient = wavesIn(client);

        perform(MONSTER, WAVE);
        server.order(monster, Movement.turnTo(90));
        run(5);

        assertThat(onClient).hasSize(1).isEqualTo(onServer);
        assertThat(client.entity(MONSTER).position().heading()).isCloseTo(90, within(0.01f));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aSleeperStandsStillForClientsAndGoesOnWhenItWakes(boolean byOrder) {
        Entity monster = spawn(MONSTER, flat(50, 20, 0));
        server.order(monster, byOrder ? Movement.moveTo(flat(50, 150, 0)) : Fixtures.gait(RUN_FORWARD, 1));
        run(2);

        server.apply(Sleep.of(Fixtures.FLAT, true));
        run(1);
        assertThat(gap(MONSTER)).isLessThan(0.05f);
        run(5);
        assertThat(gap(MONSTER)).isLessThan(0.05f);
        assertThat(feed.changed(new ArrayList<>())).isEmpty();

        server.apply(Sleep.of(Fixtures.FLAT, false));
        run(2.5);
        assertThat(client.entity(MONSTER).playingSubstate()).isEqualTo(RUN_FORWARD);
        assertThat(gap(MONSTER)).isLessThan(0.5f);
    }

    private Entity logIn(Position position) {
        send(LocalPlayer.of(PLAYER));
        Entity player = server.spawn(
                Fixtures.human(PLAYER, position).controller(Controller.REPORTS).build());
        run(1);
        return player;
    }

    private Entity spawn(int id, Position position) {
        Entity entity = server.spawn(
                Fixtures.human(id, position).controller(Controller.HOST).build());
        run(1);
        return entity;
    }

    private void walk() {
        client.press(client.localPlayer(), WALK_FORWARD);
        run(1);
        client.release(client.localPlayer(), WALK_FORWARD);
        run(2);
    }

    private Outcome perform(int id, MotionCommand command) {
        return server.apply(
                Perform.builder(id, Perform.Kind.START).command(command).build());
    }

    private static List<Boolean> wavesIn(MotionWorld world) {
        List<Boolean> played = new ArrayList<>();
        world.addListener(new WorldListener() {
            @Override
            public void motionFinished(Entity entity, MotionCommand command, boolean toItsEnd) {
                if (command.equals(WAVE)) {
                    played.add(toItsEnd);
                }
            }
        });
        return played;
    }

    private void run(double seconds) {
        for (int tick = 0; tick < 16 * seconds; tick++) {
            Fixtures.tick(server, 1);
            feed.sendChanges(this::send);
            Fixtures.tick(client, 1);
        }
    }

    private void send(MotionEvent event) {
        wire.accept(encoder.encode(event).toBytes(0));
    }

    private float gap(int id) {
        return client.entity(id).position().distanceTo(server.entity(id).position());
    }
}
