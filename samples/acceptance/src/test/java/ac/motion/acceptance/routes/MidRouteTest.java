package ac.motion.acceptance.routes;

import static ac.motion.acceptance.routes.Trip.amongProps;
import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.Snapshot;
import ac.motion.api.body.Controller;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.MotionResult;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.Outcome;
import ac.motion.api.event.Input;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.Skills;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Position;
import ac.motion.api.view.ClientViews;
import ac.motion.api.view.ViewSettings;
import ac.motion.log.EventLogReader;
import ac.motion.log.Recorder;
import ac.motion.log.Replay;
import ac.motion.log.SaveFile;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What snapshots, recordings, saves, clients and servers make of bodies that are under way. */
class MidRouteTest {
    private static final int TICKS = 200;
    private static final Position PLATEAU_FOOT = Position.of(0xA9B30030, 132, 180, 20, 0);
    private static final Position PLATEAU_TOP = Position.of(0xA9B3002E, 132, 132, 56, 0);

    /** The second run of each stretch finds everything learnt, and the searches that the snapshots cut are long. */
    @Test
    void aSnapshotRepeatsExactlyWhateverHasBeenLearntSince() {
        try (Trip trip = new Trip()) {
            setOff(trip);
            for (int stretch = 0; stretch < TICKS / 5; stretch++) {
                Snapshot snapshot = trip.world.snapshot();
                long first = hashAfter(trip.world, 5);
                hashAfter(trip.world, 3);

                trip.world.restore(snapshot);

                assertThat(hashAfter(trip.world, 5)).as("stretch %d", stretch).isEqualTo(first);
            }
        }
    }

    /** The host's own questions teach the recorded world things that the replay never learns. */
    @Test
    void aRecordingReplaysExactly() throws IOException {
        ByteArrayOutputStream recording = new ByteArrayOutputStream();
        long live;
        try (Trip trip = new Trip();
                Recorder recorder = Recorder.start(trip.world, recording)) {
            setOff(trip);
            trip.world.findRoute(trip.world.entity(1), Trip.LEDGE);
            trip.world.findRoute(trip.world.entity(2), PLATEAU_TOP);
            hashAfter(trip.world, TICKS / 4);
            trip.world.order(trip.world.entity(100), Fixtures.gait(MotionCommand.named("On"), 1));
            live = hashAfter(trip.world, TICKS);
            recorder.flush();
        }

        try (EventLogReader log = EventLogReader.open(new ByteArrayInputStream(recording.toByteArray()), "routes");
                Trip trip = new Trip()) {
            Replay.asRecorded().run(log, trip.world, world -> {});

            assertThat(trip.world.stateHash()).isEqualTo(live);
        }
    }

    @Test
    void aSavedOrderIsCarriedOutInTheWorldThatLoadsIt(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("world.jsonl");
        try (Trip saved = new Trip();
                Trip loaded = new Trip()) {
            Entity monster = saved.monster(1, Trip.HALL);
            saved.world.order(monster, Movement.navigateTo(Trip.LEDGE));
            saved.run(9);
            SaveFile.write(file, saved.world.saves().save());

            Entity twin = loaded.world.saves().load(SaveFile.read(file)).get(0);
            double seconds = saved.finish(monster, 20);

            assertThat(loaded.finish(twin, 20)).isLessThan(seconds + 1);
            assertThat(loaded.resultsOf(twin)).containsExactly(MotionResult.SUCCESS);
            assertThat(twin.position().distanceTo(monster.position())).isLessThan(0.5f);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"PROPS", "BUILDING", "DUNGEON"})
    void aRetailClientEndsWhereEachMonsterDoes(District district) {
        Random random = new Random(3);
        List<MotionEvent> sent = new ArrayList<>();
        float worstAtEnd = 0;
        float worstOnTheWay = 0;
        for (int round = 0; round < Integer.getInteger("routes.views", 1); round++) {
            try (Trip server = new Trip();
                    MotionWorld client = Fixtures.world(Profile.RETAIL).build()) {
                Entity player = server.monster(
                        50,
                        district == District.DUNGEON
                                ? Position.of(0x01AB0108, 3, -10, 0.005f, 0)
                                : amongProps(95, 110));
                ClientViews views = server.world.openViews(ViewSettings.DEFAULTS);
                views.open(player, event -> {
                    sent.add(event);
                    client.submit(event);
                });
                for (int id = 1; id <= 6; id++) {
                    Entity monster = server.monster(id, district.draw(random, server.world.queries(), player.mover()));
                    server.world.order(
                            monster,
                            Movement.navigateTo(district.draw(random, server.world.queries(), player.mover())));
                }

                for (int quiet = 0;
                        quiet < 3 / Trip.TICK;
                        quiet = server.world.entities().stream().anyMatch(Entity::hasOrder) ? 0 : quiet + 1) {
                    server.world.advance(Trip.TICK);
                    views.sendChanges();
                    client.advance(Trip.TICK);
                    worstOnTheWay = Math.max(worstOnTheWay, greatestGap(server.world, client));
                }

                worstAtEnd = Math.max(worstAtEnd, greatestGap(server.world, client));
            }
        }
        System.out.printf(
                "%s: a client was at most %.2f m out on the way, and %.2f m at the end%n",
                district, worstOnTheWay, worstAtEnd);
        assertThat(sent.stream()
                        .filter(MovementUpdate.class::isInstance)
                        .map(event -> ((MovementUpdate) event).movement()))
                .noneMatch(Movement::navigates)
                .anyMatch(movement -> movement.kind() == Movement.Kind.MOVE_TO_POSITION);
        assertThat(worstAtEnd).isLessThan(0.5f);
    }

    @Test
    void aPlayerNavigatesByKeysThatItsServerCanFollow() {
        List<MotionEvent> sent = new ArrayList<>();
        try (Trip client = new Trip(Fixtures.world(Profile.SMOOTH).outgoing(sent::add));
                Trip server = new Trip()) {
            Entity own = client.world.spawn(
                    Fixtures.human(1, Trip.HALL).controller(Controller.KEYS).build());
            Entity seen = server.world.spawn(
                    Fixtures.human(1, Trip.HALL).controller(Controller.REPORTS).build());
            client.world.apply(Skills.builder(1, 200, 100).build());
            server.world.apply(Skills.builder(1, 200, 100).build());
            List<MotionCommand> forwardKeys = new ArrayList<>();

            client.world.order(own, Movement.navigateTo(Trip.LEDGE));
            for (int tick = 0; tick < 16 / Trip.TICK; tick++) {
                client.world.advance(Trip.TICK);
                server.world.advance(Trip.TICK);
                for (MotionEvent event : sent) {
                    assertThat(server.world.apply(event)).as("%s", event).isEqualTo(Outcome.APPLIED);
                    if (event instanceof Input input) {
                        forwardKeys.add(input.keys().forward());
                    }
                }
                sent.clear();
            }

            assertThat(client.resultsOf(own)).containsExactly(MotionResult.SUCCESS);
            assertThat(forwardKeys).contains(MotionCommand.WALK_FORWARD).hasSizeLessThan(30);
            assertThat(seen.position().distanceTo(own.position())).isLessThan(0.05f);
        }
    }

    /** Long searches, a chase, and a crowd at a closed door. */
    private static void setOff(Trip trip) {
        trip.world.order(trip.monster(1, Trip.HALL), Movement.navigateTo(Trip.LEDGE));
        trip.world.order(trip.monster(2, PLATEAU_FOOT), Movement.navigateTo(PLATEAU_TOP));
        trip.world.order(trip.monster(3, Trip.ROOM), Movement.navigateToEntity(1));
        trip.door(100, Position.of(0xA8B40100, 135.75f, 132, 20, 90), 1);
        for (int id = 4; id < 8; id++) {
            trip.world.order(trip.monster(id, amongProps(140, 126 + id)), Movement.navigateTo(Trip.IN_BUILDING));
        }
    }

    private static long hashAfter(MotionWorld world, int ticks) {
        Fixtures.tick(world, ticks);
        return world.stateHash();
    }

    private static float greatestGap(MotionWorld server, MotionWorld client) {
        float greatest = 0;
        for (Entity truth : server.entities()) {
            greatest = Math.max(greatest, client.entity(truth.id()).position().distanceTo(truth.position()));
        }
        return greatest;
    }
}
