package ac.motion.acceptance.server;

import static ac.motion.acceptance.support.Fixtures.at;
import static ac.motion.acceptance.support.Fixtures.flat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.body.Controller;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Presence;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.SavedEntities;
import ac.motion.api.event.Jump;
import ac.motion.api.event.Perform;
import ac.motion.api.event.Skills;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.Stamp;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Position;
import ac.motion.log.EventLogException;
import ac.motion.log.SaveFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A saved world goes on as the one that was saved. */
class SaveTest {
    private static final int DOOR = 0x02000015;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"smooth", "retail"})
    void ordersEndInTheSamePlacesWheneverTheChaseIsSaved(String profile) throws IOException {
        int seeds = Integer.getInteger("saves", 2);
        for (int seed = 0; seed < seeds; seed++) {
            try (Chase chase = new Chase(profile).start(seed);
                    Chase loaded = new Chase(profile)) {
                Fixtures.tick(chase.world, 1 + seed * 37 % 160);
                Fixtures.tick(loaded.world, seed);
                loaded.world.saves().load(throughFile(chase.world.saves().save()));
                assertThat(loaded.finish())
                        .as("the places for seed %d", seed)
                        .zipSatisfy(
                                chase.finish(),
                                (found, expected) ->
                                        assertThat(found.distanceTo(expected)).isLessThan(0.05f));
            }
        }
    }

    @Test
    void anotherJvmEndsTheOrdersInTheSamePlaces() throws IOException, InterruptedException {
        Path file = folder.resolve("chase.jsonl");
        try (Chase chase = new Chase("smooth").start(1)) {
            Fixtures.tick(chase.world, 80);
            SaveFile.write(file, chase.world.saves().save());
            Process other = new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-XX:TieredStopAtLevel=1",
                            "-Dfixtures=" + Fixtures.ROOT,
                            "-cp",
                            System.getProperty("java.class.path"),
                            Chase.class.getName(),
                            file.toString())
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            List<String> places = other.inputReader().lines().toList();

            assertThat(other.waitFor()).isZero();
            assertThat(chase.finish())
                    .zipSatisfy(
                            places,
                            (here, there) -> assertThat(here.distanceTo(Chase.parse(there)))
                                    .isLessThan(0.5f));
        }
    }

    @Test
    void itKeepsWhoAnEntityIsAndWhatItHolds() throws IOException {
        try (MotionWorld world = Fixtures.world(Profile.SMOOTH).build();
                MotionWorld loaded = Fixtures.world(Profile.SMOOTH).build()) {
            Entity player = world.spawn(Spawn.builder(1)
                    .name("Ulgrim")
                    .scale(1.2f)
                    .position(flat(50, 50, 30))
                    .controller(Controller.REPORTS)
                    .build());
            world.spawn(
                    Spawn.builder(2).traits(Set.of()).parent(1).parentSlot(3).build());
            world.spawn(Spawn.builder(3).traits(Set.of()).build());
            world.apply(Skills.builder(1, 300, 200).build());
            perform(world, 1, "HandCombat");
            world.place(player, flat(60, 60, 45));
            world.openFeed(1).sendChanges(event -> {});
            loaded.saves().load(throughFile(world.saves().save()));

            Entity again = loaded.entity(1);
            assertThat(again.name()).isEqualTo("Ulgrim");
            assertThat(again.controller()).isEqualTo(Controller.REPORTS);
            assertThat(again.style()).isEqualTo(MotionCommand.named("HandCombat"));
            assertThat(again.runRate()).isEqualTo(player.runRate()).isGreaterThan(2);
            assertThat(Position.copyOf(again.position())).isEqualTo(Position.copyOf(player.position()));
            assertThat(Stamp.values())
                    .allSatisfy(stamp -> assertThat(again.stamp(stamp)).isEqualTo(player.stamp(stamp)));
            assertThat(loaded.entity(2).parent()).isEqualTo(again);
            assertThat(loaded.entity(3).presence()).isEqualTo(Presence.OUT_OF_WORLD);
            assertThat(loaded.saves().save().events())
                    .isEqualTo(world.saves().save().events());
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRunningJumpGoesOnAtEveryMomentOfItsFlight(boolean files) throws IOException {
        for (int ticks = 0; ticks < 24; ticks += 5) {
            try (MotionWorld world = build(files);
                    MotionWorld loaded = build(files)) {
                Entity player = world.spawn(Fixtures.human(1, flat(50, 50, 0)).build());
                world.apply(Skills.builder(1, 300, 300).build());
                world.press(player, MotionCommand.WALK_FORWARD);
                Fixtures.tick(world, 16);
                world.apply(Jump.builder(1, 0.6f).build());
                Fixtures.tick(world, ticks);
                loaded.saves().load(throughFile(world.saves().save()));
                for (MotionWorld each : List.of(world, loaded)) {
                    Fixtures.tick(each, 32);
                    each.release(each.localPlayer(), MotionCommand.WALK_FORWARD);
                    Fixtures.tick(each, 32);
                }

                assertThat(loaded.entity(1).position().distanceTo(player.position()))
                        .as("the gap after a save %d ticks into the jump", ticks)
                        .isLessThan(0.5f);
            }
        }
    }

    @Test
    void bodiesThatOverlapAreNotNudgedApart() throws IOException {
        try (MotionWorld world = build(true);
                MotionWorld loaded = build(true)) {
            Entity door = world.spawn(door(flat(50, 50, 0)));
            perform(world, 1, "On");
            Fixtures.tick(world, 16);
            Entity walker = world.spawn(Fixtures.human(2, flat(50, 50, 0)).build());
            perform(world, 1, "Off");
            Fixtures.tick(world, 16);
            loaded.saves().load(throughFile(world.saves().save()));

            assertThat(loaded.entity(2).position().distanceTo(walker.position()))
                    .isZero();
            assertThat(loaded.entity(1).physicsState()).isEqualTo(door.physicsState());
            loaded.remove(loaded.entity(2));
            Fixtures.tick(loaded, 2);
            assertThat(loaded.entity(1).physicsState() & PhysicsState.ETHEREAL).isZero();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"On", "Off"})
    void aDoorInMidSwingEndsAsSolidAsItWouldHave(String last) throws IOException {
        try (MotionWorld world = build(true);
                MotionWorld loaded = build(true)) {
            Entity door = world.spawn(door(flat(50, 50, 0)));
            perform(world, 1, last.equals("On") ? "Off" : "On");
            Fixtures.tick(world, 16);
            perform(world, 1, last);
            loaded.saves().load(throughFile(world.saves().save()));
            Fixtures.tick(world, 16);
            Fixtures.tick(loaded, 16);

            assertThat(loaded.entity(1).playingSubstate()).isEqualTo(MotionCommand.named(last));
            assertThat(loaded.entity(1).physicsState()).isEqualTo(door.physicsState());
        }
    }

    @Test
    void theSaveThatRelease020WroteStillOpensWholeAndGoesOn() throws IOException {
        Path stored = Fixtures.ROOT.resolve("stored/0.2.0");
        try (Chase chase = new Chase("smooth")) {
            List<Entity> loaded = chase.world.saves().load(SaveFile.read(stored.resolve("save.jsonl")));

            assertThat(loaded).hasSize(12);
            assertThat(loaded).filteredOn(Entity::hasOrder).hasSize(8);
            Entity player = chase.world.entity(0x50000001);
            assertThat(player.controller()).isEqualTo(Controller.REPORTS);
            assertThat(player.runRate()).isGreaterThan(2);
            assertThat(player.stamp(Stamp.TELEPORT)).isOne();
            assertThat(chase.world.entity(11).parent()).isEqualTo(player);
            assertThat(chase.finish())
                    .zipSatisfy(
                            Files.readAllLines(stored.resolve("save-ends.txt")),
                            (found, then) -> assertThat(found.distanceTo(Chase.parse(then)))
                                    .isLessThan(0.5f));
            assertThat(chase.world.entity(12).physicsState() & PhysicsState.ETHEREAL)
                    .isNotZero();
        }
    }

    @Test
    void aLoadThatClashesChangesNothing() {
        try (Chase chase = new Chase("smooth").start(0);
                MotionWorld other = build(true)) {
            other.spawn(Fixtures.human(3, at(0xA8B40000, 20, 20, 20, 0)).build());
            long before = other.stateHash();

            assertThatThrownBy(() -> other.saves().load(chase.world.saves().save()))
                    .hasMessageContaining("0x00000003");
            assertThat(other.stateHash()).isEqualTo(before);
        }
    }

    @Test
    void aFileThatIsCutAnywhereIsRefused() throws IOException {
        Path file = folder.resolve("cut.jsonl");
        try (Chase chase = new Chase("smooth").start(0)) {
            SaveFile.write(file, chase.world.saves().save(chase.world.entities().subList(0, 2)));
        }
        byte[] whole = Files.readAllBytes(file);
        for (int length = 0; length < whole.length - 1; length++) {
            if (length % 97 == 0 || whole[length] == '\n' || whole[length - 1] == '\n') {
                Files.write(file, Arrays.copyOf(whole, length));
                assertThatThrownBy(() -> SaveFile.read(file))
                        .isInstanceOf(EventLogException.class)
                        .hasMessageContaining("cut.jsonl, line");
            }
        }
    }

    private SavedEntities throughFile(SavedEntities saved) throws IOException {
        Path file = folder.resolve("world.jsonl");
        SaveFile.write(file, saved);
        SavedEntities read = SaveFile.read(file);
        assertThat(read.events()).isEqualTo(saved.events());
        return read;
    }

    private static MotionWorld build(boolean files) {
        return (files ? Fixtures.world(Profile.SMOOTH) : MotionWorld.builder()).build();
    }

    private static Spawn door(Position position) {
        return Spawn.builder(1)
                .setup(DOOR)
                .traits(Set.of())
                .physicsState(PhysicsState.REPORT_COLLISIONS)
                .position(position)
                .controller(Controller.HOST)
                .build();
    }

    private static void perform(MotionWorld world, int id, String command) {
        world.apply(Perform.builder(id, Perform.Kind.START)
                .command(MotionCommand.named(command))
                .build());
    }
}
