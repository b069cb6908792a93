package ac.motion.acceptance.player;

import static ac.motion.api.command.MotionCommand.DEAD;
import static ac.motion.api.command.MotionCommand.READY;
import static ac.motion.api.command.MotionCommand.TURN_LEFT;
import static ac.motion.api.command.MotionCommand.WALK_BACKWARDS;
import static ac.motion.api.command.MotionCommand.WALK_FORWARD;
import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.body.Controller;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.RawState;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.Outcome;
import ac.motion.api.entity.StateFeed;
import ac.motion.api.event.Input;
import ac.motion.api.event.Jump;
import ac.motion.api.event.LocalPlayer;
import ac.motion.api.event.Perform;
import ac.motion.api.event.Skills;
import ac.motion.api.event.VectorUpdate;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Position;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** No jump leaves a player frozen, no key leaves it running, and no key raises it from the dead. */
class NeverStuckTest {
    private static final int ID = 0x50000001;
    private static final Position START = Fixtures.flat(100, 100, 0);
    private static final Position ON_THE_RAMP = Fixtures.at(0xA9B30000, 60, 100, 38, 0);

    static List<Profile> profiles() {
        return Profile.builtIn();
    }

    @ParameterizedTest
    @MethodSource("profiles")
    void theLeastJumpIsAHopWithOrWithoutSkills(Profile profile) {
        for (float extent : new float[] {-1, 0, 0.0001f, 0.01f}) {
            for (boolean skilled : new boolean[] {false, true}) {
                try (MotionWorld world = Fixtures.world(profile).build()) {
                    Entity player = spawn(world, START, Controller.KEYS);
                    if (skilled) {
                        world.apply(Skills.builder(ID, 100, 100).build());
                    }
                    world.apply(Jump.builder(ID, extent).build());
                    Fixtures.tick(world, 4);
                    assertThat(player.position().z() - START.z()).isBetween(0.3f, 0.4f);
                    assertStandsSoon(world, player);
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("profiles")
    void aTakeOffTooSlowToLeaveTheGroundEndsInALanding(Profile profile) {
        for (Position place : List.of(START, ON_THE_RAMP)) {
            for (float up : new float[] {-3, 0, 0.001f, 0.2f}) {
                try (MotionWorld world = Fixtures.world(profile).build()) {
                    Entity player = spawn(world, place, Controller.REPORTS);
                    world.apply(
                            Jump.builder(ID, 1).velocity(new Vector3f(0, 0, up)).build());
                    assertStandsSoon(world, player);
                    world.apply(VectorUpdate.of(ID, new Vector3f(0, 0, up), new Vector3f()));
                    assertStandsSoon(world, player);
                }
            }
        }
    }

    @Test
    void oneReleaseEndsAKeyThatRepeated() {
        try (MotionWorld world = Fixtures.world(Profile.SMOOTH).build()) {
            Entity player = spawn(world, START, Controller.KEYS);
            List.of(WALK_FORWARD, WALK_FORWARD, WALK_BACKWARDS, WALK_FORWARD).forEach(key -> world.press(player, key));
            world.release(player, WALK_FORWARD);
            assertThat(player.forwardSpeed())
                    .as("the backward key is still down")
                    .isNegative();
            world.release(player, WALK_BACKWARDS);
            assertThat(player.forward()).isEqualTo(READY);
        }
    }

    @Test
    void aPlayerThatItsServerKilledStaysDeadOnBothSides() {
        try (MotionWorld server = Fixtures.world(Profile.SMOOTH).build();
                MotionWorld client =
                        Fixtures.world(Profile.SMOOTH).outgoing(server::submit).build()) {
            StateFeed feed = server.openFeed(1);
            Runnable second = () -> IntStream.range(0, 16).forEach(tick -> {
                Fixtures.tick(server, 1);
                feed.sendChanges(client::submit);
                Fixtures.tick(client, 1);
            });
            client.apply(LocalPlayer.of(ID));
            Entity corpse = spawn(server, START, Controller.REPORTS);
            second.run();
            perform(server, DEAD);
            second.run();

            client.press(client.localPlayer(), WALK_FORWARD);
            assertThat(client.apply(Jump.builder(ID, 1).build())).isEqualTo(Outcome.REFUSED);
            second.run();

            assertThat(List.of(corpse, client.localPlayer())).allSatisfy(body -> {
                assertThat(body.playingSubstate()).isEqualTo(DEAD);
                assertThat(body.position().distanceTo(START)).isZero();
            });
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"KEYS", "REPORTS"})
    void onlyItsHostRaisesACorpseAndItRisesAtRest(Controller controller) {
        try (MotionWorld world = Fixtures.world(Profile.SMOOTH).build()) {
            Entity player = spawn(world, START, controller);
            Input turning = Input.builder(ID, RawState.builder().turn(TURN_LEFT).build())
                    .build();
            world.apply(turning);
            perform(world, DEAD);

            assertThat(world.apply(turning)).isEqualTo(Outcome.REFUSED);
            assertThat(world.apply(
                            Jump.builder(ID, 1).velocity(new Vector3f(0, 0, 5)).build()))
                    .isEqualTo(Outcome.REFUSED);
            Fixtures.tick(world, 32);
            assertThat(player.playingSubstate()).isEqualTo(DEAD);

            perform(world, READY);
            assertThat(player.forward()).isEqualTo(READY);
            assertThat(player.turnSpeed()).isZero();
        }
    }

    private static Entity spawn(MotionWorld world, Position at, Controller controller) {
        return world.spawn(Fixtures.human(ID, at).controller(controller).build());
    }

    private static void perform(MotionWorld world, MotionCommand command) {
        world.apply(Perform.builder(ID, Perform.Kind.START).command(command).build());
    }

    private static void assertStandsSoon(MotionWorld world, Entity player) {
        Fixtures.tick(world, 32);
        assertThat(player.onWalkable()).isTrue();
        assertThat(player.playingSubstate()).isEqualTo(READY);
    }
}
