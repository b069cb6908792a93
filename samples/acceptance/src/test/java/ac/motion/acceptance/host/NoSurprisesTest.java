package ac.motion.acceptance.host;

import static ac.motion.api.command.MotionCommand.RUN_FORWARD;
import static ac.motion.api.command.MotionCommand.WALK_FORWARD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.WorldBuilder;
import ac.motion.api.body.Controller;
import ac.motion.api.body.Presence;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Counter;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.Outcome;
import ac.motion.api.entity.RemovalReason;
import ac.motion.api.entity.WorldListener;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.Place;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Skills;
import ac.motion.api.event.Spawn;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Position;
import ac.motion.log.EventLogReader;
import ac.motion.log.Recorder;
import ac.motion.log.Replay;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A world does what a new host would expect of it, or says why not. */
class NoSurprisesTest implements WorldListener {
    private static final Position START = Fixtures.flat(100, 20, 0);
    private static final Position GOAL = Fixtures.flat(100, 90, 0);
    private static final int CRATE_SETUP = 0x02000010;

    private final List<String> heard = new ArrayList<>();

    @Override
    public void warning(String message) {
        heard.add(message);
    }

    @Override
    public void hitEnvironment(Entity entity, Vector3fc velocity) {
        heard.add("hit");
    }

    @Test
    void anOrderThatNamesNoRunRateKeepsTheEntitysOwnInItsRecordingToo() throws IOException {
        assertReplaysAlike(smooth(), world -> {
            Entity monster = world.spawn(monster(1, START).runRate(2).build());
            world.order(monster, Movement.moveTo(GOAL));
            assertThat(monster.runRate()).isEqualTo(2);
            world.submit(MovementUpdate.of(1, Movement.moveToEntity(1)));
            Fixtures.tick(world, 1);
            assertThat(monster.runRate()).isEqualTo(2);
            world.order(monster, Movement.moveTo(GOAL).toBuilder().runRate(1).build());
            assertThat(monster.runRate()).isOne();

            Spawn ordered =
                    monster(2, GOAL).runRate(3).movement(Movement.moveTo(START)).build();
            assertThat(world.spawn(ordered).runRate()).isEqualTo(3);
        });
    }

    @Test
    void aLoggedOrderThatNamesNoRunRateStillMeansOne() throws IOException {
        String log = """
                {"t":0,"type":"spawn","id":1,"cell":"0xA9B40001","pos":[10,10,20],"runRate":2}
                {"t":0,"type":"moveTo","id":1,"cell":"0xA9B40001","pos":[10,20,20]}
                """;
        try (MotionWorld world = smooth().build()) {
            Replay.atRate(25).run(read(log.getBytes(StandardCharsets.UTF_8)), world, ticked -> {});
            assertThat(world.entity(1).runRate()).isOne();
        }
    }

    @ParameterizedTest
    @CsvSource({"smooth, 0, 2.5", "smooth, 0, 29", "snap, 0, 2.01", "smooth, 0.05, 2.5", "retail, 0.05, 29"})
    void aLongFrameLosesNoTime(String profile, double fixedStep, float seconds) throws IOException {
        WorldBuilder builder =
                Fixtures.world(Profile.find(profile).orElseThrow()).listener(this);
        assertReplaysAlike(fixedStep == 0 ? builder : builder.fixedStep(fixedStep), world -> {
            Entity runner = runner(world);
            world.advance(seconds);
            assertThat(runner.position().distanceTo(START)).isCloseTo(4 * seconds - 0.53f, within(0.2f));
            assertThat(world.counters().get(Counter.LOST_FRAMES)).isZero();
        });
        assertThat(heard).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"smooth, 0, 31", "smooth, 0.05, 31", "retail, 0, 2.5"})
    void aFrameThatIsLostIsCountedAndWarnedOfOnce(String profile, double fixedStep, float seconds) throws IOException {
        WorldBuilder builder =
                Fixtures.world(Profile.find(profile).orElseThrow()).listener(this);
        assertReplaysAlike(fixedStep == 0 ? builder : builder.fixedStep(fixedStep), world -> {
            Entity runner = runner(world);
            world.advance(seconds);
            world.advance(seconds + 1);
            assertThat(runner.position().distanceTo(START)).isZero();
            assertThat(world.counters().get(Counter.LOST_FRAMES)).isEqualTo(2);
            assertThat(heard).singleElement().asString().contains("A frame of " + seconds + " s");
        });
    }

    @Test
    void aSpawnInRockIsWarnedOf() {
        try (MotionWorld world = smooth().build()) {
            Entity buried = world.spawn(
                    monster(7, Position.of(0x01AB0100, 20, -20, 0, 0)).build());
            assertThat(buried.presence()).isEqualTo(Presence.OUT_OF_WORLD);
            assertThat(heard).singleElement().asString().contains("0x00000007", "no room", "0x01AB0100");
        }
    }

    @ParameterizedTest
    @ValueSource(floats = {19.9f, 20, 20.005f, 20.3f})
    void beingPutOnTheGroundIsNoCollision(float z) {
        try (MotionWorld world = smooth().build()) {
            Entity outdoors = world.spawn(
                    monster(1, Fixtures.at(Fixtures.FLAT, 50, 50, z, 0)).build());
            world.spawn(monster(2, Position.of(0x01AB0100, 10, -10, z - 20, 0)).build());
            world.order(outdoors, Fixtures.gait(RUN_FORWARD, 1));
            Fixtures.tick(world, 16);
            world.place(outdoors, Fixtures.at(Fixtures.FLAT, 80, 50, z, 0));
            Fixtures.tick(world, 16);
            assertThat(heard).isEmpty();

            world.place(outdoors, Fixtures.at(Fixtures.FLAT, 80, 50, 25, 0));
            Fixtures.tick(world, 32);
            assertThat(heard).as("a fall is one").contains("hit");
        }
    }

    @ParameterizedTest
    @CsvSource({"96, 86", "86, 96", "96, 96", "0, 34", "0.000007, 34", "192, 192"})
    void anExactPlacementFindsRoomOnTheBorderOfACell(float x, float y) {
        try (MotionWorld world = smooth().build()) {
            Entity monster = world.spawn(monster(1, START).build());
            Position border = Fixtures.flat(x, y, 0);
            assertThat(world.apply(Place.builder(1, border).slide(false).build()))
                    .isEqualTo(Outcome.APPLIED);
            assertThat(monster.position().distanceTo(border)).isLessThan(0.001f);
        }
    }

    @Test
    void aCreatureThatGetsTheStandInTableDespiteGameFilesIsWarnedOfOnce() {
        try (MotionWorld world = smooth().build()) {
            world.spawn(monster(1, START).setup(CRATE_SETUP).build());
            world.spawn(monster(2, GOAL).setup(CRATE_SETUP).build());
            assertThat(heard).singleElement().asString().contains("0x00000001", "no motion table");
        }
    }

    @ParameterizedTest
    @CsvSource({"799, 3.19945, 3.19945", "800, 4.5, 4.5", "801, 3.20055, 4.5"})
    void aSettingChoosesTheRunRateOfAceServers(int skill, float retail, float ace) throws IOException {
        for (boolean caps : new boolean[] {false, true}) {
            assertReplaysAlike(
                    Fixtures.world(Profile.SMOOTH.toBuilder().capsRunSkill(caps).build()), world -> {
                        Entity player = world.spawn(Fixtures.human(1, START).build());
                        world.apply(Skills.builder(1, skill, 0).build());
                        assertThat(player.runRate()).isCloseTo(caps ? ace : retail, within(1e-4f));
                        world.press(player, WALK_FORWARD);
                    });
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"smooth", "retail"})
    void aGiantThatRunsTooFastIsNoFaultOfAPlugin(String profile) {
        try (MotionWorld world = Fixtures.world(Profile.find(profile).orElseThrow())
                .without("collision")
                .listener(this)
                .build()) {
            Entity giant = world.spawn(Fixtures.human(1, START).scale(1000).build());
            world.order(giant, Fixtures.gait(RUN_FORWARD, 1000));
            world.apply(PositionUpdate.builder(1, GOAL).build());
            Fixtures.tick(world, 32);
            assertThat(world.counters().get(Counter.PLUGIN_FAULTS)).isZero();
            assertThat(heard).singleElement().asString().contains("0x00000001", "scale 1000", "speed 1000");
        }
    }

    @Test
    void entitiesMayBeRemovedAndCreatedWhileTheyAreListed() {
        try (MotionWorld world = MotionWorld.builder().build()) {
            IntStream.rangeClosed(1, 6)
                    .forEach(id -> world.spawn(Spawn.builder(id).build()));
            List<Integer> visited = new ArrayList<>();
            for (Entity entity : world.entities()) {
                visited.add(entity.id());
                world.remove(entity);
                world.spawn(Spawn.builder(entity.id() + 10).build());
                if (entity.id() == 2) {
                    world.remove(world.entity(3));
                }
            }
            assertThat(visited).containsExactly(1, 2, 4, 5, 6);

            world.entities().stream().filter(entity -> entity.id() != 14).forEach(world::remove);
            assertThat(world.entities()).extracting(Entity::id).containsExactly(14);
        }
    }

    @Test
    void aListenerMaySpawnAndWhatItAskedForBeforeComesFirst() throws IOException {
        assertReplaysAlike(smooth(), world -> {
            world.addListener(new WorldListener() {
                @Override
                public void removed(Entity entity, RemovalReason reason) {
                    if (entity.id() == 1) {
                        world.remove(world.entity(2));
                        Entity loot = world.spawn(
                                monster(2, Position.copyOf(entity.position())).build());
                        loot.setUserData("loot");
                        world.order(loot, Movement.moveTo(GOAL));
                    }
                }
            });
            world.spawn(monster(2, GOAL).build());
            world.remove(world.spawn(monster(1, START).build()));

            assertThat(world.entity(2).userData()).isEqualTo("loot");
            assertThat(world.entity(2).hasOrder()).isTrue();
        });
    }

    private WorldBuilder smooth() {
        return Fixtures.world(Profile.SMOOTH).listener(this);
    }

    private static Spawn.Builder monster(int id, Position at) {
        return Fixtures.human(id, at).controller(Controller.HOST);
    }

    private static Entity runner(MotionWorld world) {
        Entity runner = world.spawn(monster(1, START).build());
        world.order(runner, Fixtures.gait(RUN_FORWARD, 1));
        return runner;
    }

    /** Runs a host's code in a recorded world, and checks that the recording leads to the same state. */
    private static void assertReplaysAlike(WorldBuilder builder, Consumer<MotionWorld> host) throws IOException {
        ByteArrayOutputStream recording = new ByteArrayOutputStream();
        try (MotionWorld world = builder.build()) {
            Recorder recorder = Recorder.start(world, recording);
            host.accept(world);
            Fixtures.tick(world, 8);
            recorder.close();
            EventLogReader log = read(recording.toByteArray());
            WorldBuilder alike =
                    log.settings().orElseThrow().applyTo(MotionWorld.builder().gameFiles(Fixtures.DAT));
            try (MotionWorld replayed = alike.build()) {
                Replay.asRecorded().run(log, replayed, ticked -> {});
                assertThat(replayed.stateHash()).isEqualTo(world.stateHash());
            }
        }
    }

    private static EventLogReader read(byte[] log) throws IOException {
        return EventLogReader.open(new ByteArrayInputStream(log), "log");
    }
}
