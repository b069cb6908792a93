package ac.motion.acceptance.host;

import static ac.motion.api.command.MotionCommand.SIDESTEP_RIGHT;
import static ac.motion.api.command.MotionCommand.TURN_LEFT;
import static ac.motion.api.command.MotionCommand.WALK_BACKWARDS;
import static ac.motion.api.command.MotionCommand.WALK_FORWARD;
import static ac.motion.api.command.MotionCommand.WAVE;
import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.body.Controller;
import ac.motion.api.body.Presence;
import ac.motion.api.body.Trait;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Counter;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.StateFeed;
import ac.motion.api.entity.Transport;
import ac.motion.api.event.Jump;
import ac.motion.api.event.Key;
import ac.motion.api.event.LocalPlayer;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.Perform;
import ac.motion.api.event.Pickup;
import ac.motion.api.event.PositionReport;
import ac.motion.api.event.Skills;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.StateUpdate;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Position;
import ac.motion.net.MessageEncoder;
import ac.motion.net.PlayerConnection;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** A server world and its clients, joined by nothing but encoded messages. */
class ServerAndClientsTest {
    private static final int MONSTERS = 200;
    private static final int FIRST_PLAYER = 0x50000001;
    private static final int RATE = 20;
    private static final List<MotionCommand> KEYS = List.of(WALK_FORWARD, TURN_LEFT, SIDESTEP_RIGHT, WALK_BACKWARDS);

    private final Random random = new Random(11);
    private final MessageEncoder encoder = new MessageEncoder();
    private final MotionWorld server = Fixtures.world(Profile.RETAIL).build();
    private final StateFeed feed = server.openFeed(1);
    /** The two players' own clients. Each knows only its player, and sends its reports to the server. */
    private final List<MotionWorld> players = new ArrayList<>();

    private final List<MotionWorld> clients = new ArrayList<>();

    @AfterEach
    void close() {
        Stream.of(List.of(server), players, clients).flatMap(List::stream).forEach(MotionWorld::close);
    }

    @Test
    void clientsEndWhereTheServerDoes() {
        IntStream.range(0, MONSTERS)
                .forEach(i -> server.spawn(Fixtures.human(0x80000001 + i, spot(20 + 10 * (i % 15), 20 + 10 * (i / 15)))
                        .controller(Controller.HOST)
                        .build()));
        joinPlayer(FIRST_PLAYER);
        joinPlayer(FIRST_PLAYER + 1);
        clients.add(Fixtures.world(Profile.SMOOTH.toBuilder().restTolerance(0).build())
                .build());
        for (int tick = 0; tick < 120 * RATE; tick++) {
            if (tick == 60 * RATE) {
                MotionWorld late = Fixtures.world(Profile.RETAIL).build();
                feed.sendWholeState(event -> send(event, late));
                clients.add(late);
            }
            giveOrders();
            players.forEach(this::play);
            step();
        }
        server.entities().stream()
                .filter(e -> e.controller() == Controller.HOST)
                .forEach(monster -> server.order(monster, Movement.of(InterpretedState.READY)));
        players.forEach(client -> client.apply(
                Key.builder(client.localPlayer().id(), Key.Kind.LOSE_KEYBOARD).build()));
        IntStream.range(0, 6 * RATE).forEach(tick -> step());

        assertThat(feed.changed(new ArrayList<>())).isEmpty();
        for (MotionWorld client : clients) {
            assertThat(client.entities()).hasSize(MONSTERS + 2);
            assertThat(client.counters().get(Counter.STALE) + client.counters().get(Counter.MALFORMED))
                    .isZero();
            assertThat(client.counters().meanCorrection())
                    .as("clients follow the orders between positions")
                    .isLessThan(0.5f);
            assertThat(server.entities())
                    .allSatisfy(truth -> assertThat(
                                    client.entity(truth.id()).position().distanceTo(truth.position()))
                            .as("%s", truth)
                            .isLessThan(0.05f));
        }
        for (MotionWorld client : players) {
            Entity own = client.localPlayer();
            assertThat(server.entity(own.id()).position().distanceTo(own.position()))
                    .isLessThan(0.05f);
        }
    }

    @Test
    void theFeedTellsOfEveryKindOfChange() {
        MotionWorld client = Fixtures.world(Profile.SMOOTH).build();
        clients.add(client);
        Entity monster = server.spawn(Fixtures.human(1, spot(10, 10))
                .name("Drudge")
                .controller(Controller.HOST)
                .build());
        Entity thing = server.spawn(
                Spawn.builder(2).traits(Set.of()).position(spot(20, 20)).build());
        assertThat(feed.changed(new ArrayList<>())).containsExactly(monster, thing);
        step();
        assertThat(feed.changed(new ArrayList<>())).isEmpty();
        server.place(monster, spot(90, 90));
        server.apply(Perform.builder(1, Perform.Kind.START).command(WAVE).build());
        server.apply(Pickup.of(2));
        server.apply(StateUpdate.of(2, 0));
        step();
        step();
        assertThat(client.entity(1).name()).isEqualTo("Drudge");
        assertThat(client.entity(1).position().distanceTo(monster.position())).isLessThan(1e-3f);
        assertThat(client.entity(1).animation()).isEqualTo(0x03000020);
        assertThat(client.counters().get(Counter.TELEPORTS)).isEqualTo(1);
        assertThat(client.entity(2).presence()).isEqualTo(Presence.OUT_OF_WORLD);
        assertThat(client.entity(2).physicsState()).isZero();
        server.remove(monster);
        assertThat(feed.changed(new ArrayList<>())).containsExactly(monster);
        step();
        step();
        assertThat(client.entity(1)).isNull();
    }

    @Test
    void aForcedPositionPullsAPlayersOwnClientBack() {
        MotionWorld client = Fixtures.world(Profile.SMOOTH).build();
        clients.add(client);
        client.apply(LocalPlayer.of(1));
        Entity player = server.spawn(
                Fixtures.human(1, spot(10, 10)).controller(Controller.REPORTS).build());
        step();
        step();
        server.apply(PositionReport.of(1, spot(10, 12), true));
        IntStream.range(0, 2 * RATE).forEach(tick -> step());
        assertThat(client.localPlayer().position().y()).isEqualTo(10);
        feed.forcePosition(player);
        step();
        step();
        assertThat(client.localPlayer().position().y()).isEqualTo(12);
        assertThat(client.counters().get(Counter.TELEPORTS)).isZero();
    }

    /** The players keep to the next landblock, because their own clients know of no monster to go round. */
    private void joinPlayer(int id) {
        Spawn spawn = Fixtures.human(id, Fixtures.at(0xA9B50001, 96, 96, 20, 0))
                .traits(Set.of(Trait.CREATURE, Trait.PLAYER))
                .build();
        Skills skills = Skills.builder(id, 0, 100).build();
        Transport inbound = server.transport("ac-message");
        MotionWorld client = Fixtures.world(Profile.RETAIL)
                .outgoing(event ->
                        inbound.accept(ByteBuffer.wrap(encoder.encode(event).toBytes(1)), new PlayerConnection(id)))
                .build();
        server.spawn(spawn.toBuilder().controller(Controller.REPORTS).build());
        client.spawn(spawn);
        List.of(server, client).forEach(world -> world.apply(skills));
        players.add(client);
    }

    private void giveOrders() {
        for (int i = 0; i < MONSTERS; i++) {
            Entity monster = server.entities().get(i);
            if (!monster.hasOrder() || monster.orderStalledSeconds() > 2) {
                server.order(
                        monster,
                        random.nextInt(8) == 0
                                ? Movement.moveToEntity(0x80000001 + (i + 1) % MONSTERS)
                                : Movement.moveTo(spot(20 + random.nextInt(150), 20 + random.nextInt(150))));
            }
        }
    }

    private void play(MotionWorld client) {
        Entity player = client.localPlayer();
        if (random.nextInt(RATE) == 0) {
            KEYS.forEach(key -> client.release(player, key));
            KEYS.stream().filter(key -> random.nextBoolean()).forEach(key -> client.press(player, key));
        } else if (random.nextInt(10 * RATE) == 0) {
            client.apply(Jump.builder(player.id(), 0.5f).build());
        }
    }

    private void step() {
        Stream.of(players, List.of(server), clients).flatMap(List::stream).forEach(world -> world.advance(1.0 / RATE));
        feed.sendChanges(event -> clients.forEach(client -> send(event, client)));
    }

    private void send(MotionEvent event, MotionWorld client) {
        client.transport("ac-message").accept(encoder.encode(event).toBytes(0));
    }

    private static Position spot(int x, int y) {
        return Fixtures.flat(x, y, 0);
    }
}
