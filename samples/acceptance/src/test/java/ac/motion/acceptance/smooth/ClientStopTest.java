package ac.motion.acceptance.smooth;

import static ac.motion.acceptance.smooth.Remote.ID;
import static ac.motion.acceptance.smooth.Remote.RATE;
import static ac.motion.acceptance.smooth.Remote.TICK;
import static ac.motion.acceptance.smooth.Remote.at;
import static ac.motion.acceptance.smooth.Remote.running;
import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.api.MotionWorld;
import ac.motion.api.body.Controller;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.StateFeed;
import ac.motion.api.event.Key;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.Skills;
import ac.motion.api.event.Spawn;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Position;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A real client's stop, on a link with no jitter. */
class ClientStopTest {
    /** The last whole tick that ends within 200 ms. */
    private static final int TICKS_TO_STOP = (int) (0.2 * RATE);

    private static final float COAST = 0.788f;

    static Stream<Arguments> stops() {
        List<String> gaits = List.of(
                "WalkForward",
                "WalkForward HoldRun",
                "WalkBackwards",
                "WalkBackwards HoldRun",
                "SideStepLeft",
                "WalkForward SideStepRight",
                "WalkForward TurnLeft");
        return Stream.of(Rig.BUILT_IN_TABLE, Rig.ROOT_MOTION_TABLE, Rig.TABLE_WITHOUT_ROOT_MOTION, Rig.NO_TABLE)
                .flatMap(rig -> Stream.of("NonCombat", "HandCombat", "Magic")
                        .flatMap(stance -> gaits.stream().map(keys -> Arguments.of(rig, stance, keys))));
    }

    /** The sender is a retail client's physics, steered by keys. It stops at its slowest run first, and then at a fast one. */
    @ParameterizedTest(name = "{0}, {1}, {2}")
    @MethodSource("stops")
    void isOneMovementThatEndsWithin200MillisecondsWhereTheSenderRests(Rig rig, String stance, String keys) {
        try (Relay relay = new Relay(rig)) {
            relay.keys(Key.Kind.PRESS, stance);
            relay.tick(RATE);
            for (int runSkill : new int[] {0, 400}) {
                relay.sender.apply(Skills.builder(ID, runSkill, 0).build());
                relay.keys(Key.Kind.PRESS, keys);
                relay.tick(3 * RATE + 7);
                Vector3f way = relay.velocity().normalize();

                relay.keys(Key.Kind.RELEASE, keys);
                boolean resting = false;
                for (int tick = 1; tick <= 3 * RATE; tick++) {
                    relay.tick(1);
                    Vector3f velocity = relay.velocity();
                    assertThat(velocity.dot(way)).as("a step back").isGreaterThan(-0.01f);
                    resting |= tick > TICKS_TO_STOP || velocity.length() == 0;
                    assertThat(resting ? velocity.length() : 0)
                            .as("tick %d", tick)
                            .isZero();
                }

                assertThat(relay.shown
                                .entity(ID)
                                .position()
                                .distanceTo(relay.sender.entity(ID).position()))
                        .isLessThan(0.05f);
            }
        }
    }

    @Test
    void aPositionThatIsOlderThanTheStopDoesNotCutItShort() {
        try (Remote remote = runner()) {
            float stop = remote.position().y();
            relay(remote, InterpretedState.READY).tick(1).report(at(96, stop - 1.5, 0));

            Position rest = remote.tick(TICKS_TO_STOP - 1).position();

            assertThat(rest.distanceTo(at(96, stop + COAST, 0))).isLessThan(0.05f);
            assertThat(remote.tick(RATE).report(rest).tick(3 * RATE).position()).isEqualTo(rest);
        }
    }

    @Test
    void suchAPositionCountsIfNoOtherReplacesIt() {
        try (Remote remote = runner()) {
            Position wall = at(96, remote.position().y() - 1.5, 0);

            relay(remote, InterpretedState.READY).tick(1).report(wall).tick(3 * RATE);

            assertThat(remote.distanceTo(wall)).isLessThan(0.01f);
        }
    }

    @Test
    void aCoastThatNoPositionEverConfirmsIsTakenBack() {
        try (Remote remote = runner()) {
            Position stop = remote.position();
            relay(remote, InterpretedState.READY).report(stop);

            assertThat(remote.tick(5 * RATE).distanceTo(stop)).isGreaterThan(COAST - 0.05f);
            assertThat(remote.tick(2 * RATE).distanceTo(stop)).isLessThan(0.01f);
        }
    }

    @Test
    void aClientThatIsSeenToStopDeadIsMetExactlyFromThenOn() {
        try (Remote remote = runner()) {
            Position first = remote.position();
            relay(remote, InterpretedState.READY).report(first).tick(RATE).report(first);
            assertThat(remote.tick(RATE).distanceTo(first)).isLessThan(0.01f);

            Position second = relay(remote, running(10)).tick(RATE).position();
            relay(remote, InterpretedState.READY).report(second);

            assertThat(remote.tick(TICKS_TO_STOP).distanceTo(second)).isLessThan(0.01f);
        }
    }

    @Test
    void aStopThatTheServerOrdersDoesNotCoast() {
        try (Remote remote = runner()) {
            Position stop = remote.position();

            assertThat(remote.move(InterpretedState.READY).tick(RATE).distanceTo(stop))
                    .isLessThan(0.01f);
        }
    }

    private static Remote runner() {
        return relay(new Remote(Rig.BUILT_IN_TABLE, at(96, 10, 0)), running(10))
                .report(at(96, 10, 0))
                .tick(RATE);
    }

    private static Remote relay(Remote remote, InterpretedState keys) {
        return remote.apply(
                MovementUpdate.builder(ID, Movement.of(keys)).autonomous(true).build());
    }

    /** A player, and a world that hears of every change of its keys and of one position a second. */
    private static final class Relay implements AutoCloseable {
        final MotionWorld sender;
        final MotionWorld shown;
        private final StateFeed feed;

        Relay(Rig rig) {
            // In retail a table with no root motion moves nobody.
            sender = rig.open(rig == Rig.TABLE_WITHOUT_ROOT_MOTION ? Profile.SMOOTH : Profile.RETAIL);
            shown = rig.open(Profile.SMOOTH);
            feed = sender.openFeed(1);
            sender.apply(Spawn.builder(ID)
                    .position(at(96, 60, 0))
                    .setup(Rig.HUMAN)
                    .table(rig.table)
                    .controller(Controller.KEYS)
                    .build());
        }

        void keys(Key.Kind kind, String names) {
            for (String name : names.split(" ")) {
                sender.apply(
                        Key.builder(ID, kind).command(MotionCommand.named(name)).build());
            }
        }

        void tick(int ticks) {
            for (int i = 0; i < ticks; i++) {
                feed.sendChanges(shown::apply);
                sender.advance(TICK);
                shown.advance(TICK);
            }
        }

        Vector3f velocity() {
            return shown.entity(ID).measuredVelocity(new Vector3f());
        }

        @Override
        public void close() {
            sender.close();
            shown.close();
        }
    }
}
