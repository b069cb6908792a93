package ac.motion.acceptance.referee;

import static ac.motion.acceptance.referee.Bout.PLAYER;
import static ac.motion.api.command.MotionCommand.TURN_LEFT;
import static ac.motion.api.command.MotionCommand.TURN_RIGHT;
import static ac.motion.api.command.MotionCommand.WALK_FORWARD;
import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.WorldBuilder;
import ac.motion.api.body.Controller;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.SkillFormulas;
import ac.motion.api.entity.Finding;
import ac.motion.api.entity.Finding.Kind;
import ac.motion.api.event.Input;
import ac.motion.api.event.Jump;
import ac.motion.api.event.Key;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.Skills;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.StateUpdate;
import ac.motion.api.query.Obstruction;
import ac.motion.api.space.Pose;
import ac.motion.api.space.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each cheat, by players of random skills over bad links. {@code -Dreferee.trials=200} measures the rates. */
class CheatsTest {
    private static final int TRIALS = Integer.getInteger("referee.trials", 5);
    private static final Position PLAINS = Fixtures.at(0x50500001, 96, 96, 40, 90);
    private static final Position FLAT = Fixtures.flat(96, 20, 0);
    private static final Position CORRIDOR = Position.of(0x01AB0100, 12, -10, 0, 90);
    private static final Position IN_THE_CORRIDOR = Position.of(0x01AB0101, 20, -10, 0, 90);

    @ParameterizedTest
    @EnumSource
    void isFoundAsWhatItIs(Cheat cheat) {
        List<Double> seconds = new ArrayList<>();
        for (int seed = 0; seed < TRIALS; seed++) {
            try (Bout bout = begin(seed, cheat, WorldBuilder::referee)) {
                double start = bout.server.time();
                while (bout.findings.stream().noneMatch(cheat::isShownBy) && bout.server.time() < start + 30) {
                    cheat.goOn(bout);
                    bout.step();
                }
                if (bout.findings.stream().anyMatch(cheat::isShownBy)) {
                    seconds.add(bout.server.time() - start);
                }
                assertThat(bout.findings).noneMatch(Finding::refused);
            }
        }
        seconds.sort(Comparator.naturalOrder());
        assertThat(seconds).isNotEmpty();
        System.out.printf(
                "%-16s found in %d of %d within 30 s; median %.1f s, slowest %.1f s%n",
                cheat, seconds.size(), TRIALS, seconds.get(seconds.size() / 2), seconds.get(seconds.size() - 1));

        assertThat(seconds).hasSize(TRIALS);
    }

    @Test
    void aRefusedBlinkPullsTheClientBackAndItsHonestPlayGoesOn() {
        try (Bout bout = begin(1, Cheat.BLINK, builder -> builder.referee(Kind.TELEPORT))) {
            while (bout.findings.isEmpty()) {
                bout.step();
            }
            bout.tampering = UnaryOperator.identity();
            assertThat(bout.player.position().x()).isEqualTo(FLAT.x());
            bout.play(5);
            bout.client.apply(Key.builder(PLAYER, Key.Kind.LOSE_KEYBOARD).build());
            bout.play(4);

            assertThat(bout.findings).singleElement().matches(Finding::refused);
            assertThat(bout.own().position().distanceTo(bout.player.position())).isLessThan(0.1f);
            assertThat(bout.player.position().distanceTo(FLAT)).isGreaterThan(15);
        }
    }

    @Test
    void aSpeedHackThatIsRefusedGainsNoGround() {
        try (Bout bout = begin(2, Cheat.DOUBLE_SPEED, builder -> builder.referee(Kind.values()))) {
            Position start = Position.copyOf(bout.player.position());
            bout.play(60);

            assertThat(bout.findings).isNotEmpty().allMatch(Finding::refused);
            assertThat(bout.player.position().distanceTo(start)).isLessThan(1.13f * 60 * 4 * bout.player.runRate());
        }
    }

    @Test
    void aHostThatAsksForNoRefereeHearsNothing() {
        try (Bout bout = begin(1, Cheat.BLINK, UnaryOperator.identity())) {
            bout.play(5);

            assertThat(bout.findings).isEmpty();
            assertThat(bout.player.position().x()).isGreaterThan(FLAT.x() + 39);
        }
    }

    private static Bout begin(long seed, Cheat cheat, UnaryOperator<WorldBuilder> server) {
        Bout bout = new Bout(
                seed,
                Fixtures.HUMAN,
                cheat.start,
                server,
                client -> cheat == Cheat.THROUGH_A_WALL ? client.without("collision") : client);
        bout.giveSkills(Skills.builder(PLAYER, bout.random.nextInt(30, 400), bout.random.nextInt(50, 400))
                .build());
        bout.play(6);
        cheat.begin.accept(bout);
        bout.client.press(bout.own(), WALK_FORWARD);
        return bout;
    }

    private static void runFaster(Bout bout, double factor) {
        float rate = bout.player.runRate();
        int skill = IntStream.range(0, 100_000)
                .filter(run -> run != 800 && SkillFormulas.runRate(run, 0) >= factor * rate)
                .findFirst()
                .orElseThrow();
        bout.client.apply(Skills.builder(PLAYER, skill, 0).build());
    }

    private static void shift(Bout bout, float east, float up) {
        bout.client.press(bout.own(), WALK_FORWARD);
        bout.play(1);
        bout.tampering = report -> Bout.moved(report, place -> {
            Pose shifted = new Pose().set(place);
            shifted.translate(east, 0, up);
            return Position.copyOf(shifted);
        });
    }

    private static void jumpHigher(Bout bout) {
        bout.tampering = report -> report instanceof Jump jump
                ? Jump.builder(PLAYER, jump.extent())
                        .position(jump.position())
                        .velocity(new Vector3f(jump.velocity()).mul(1, 1, (float) Math.sqrt(1.1)))
                        .build()
                : report;
    }

    private static void pressHarder(Bout bout) {
        bout.tampering = report -> report instanceof Input input
                ? Input.builder(
                                PLAYER,
                                input.keys().toBuilder().forwardSpeed(1.1f).build())
                        .position(input.position())
                        .build()
                : report;
    }

    /** The client is not told of something that stands in its way. */
    private static void overlook(Bout bout, Spawn... obstacles) {
        bout.heeds = event -> event.id() == PLAYER;
        List.of(obstacles).forEach(bout.server::spawn);
        bout.play(5);
    }

    private static Spawn guard(int id, float y) {
        return Fixtures.human(id, Position.of(IN_THE_CORRIDOR.cell(), 20, y, 0, 0))
                .scale(1.5f)
                .controller(Controller.HOST)
                .build();
    }

    private static void ignore(Bout bout, int state) {
        bout.heeds = event -> !(event instanceof StateUpdate);
        bout.server.apply(StateUpdate.of(PLAYER, PhysicsState.DEFAULT | state));
    }

    private static void refuseToDie(Bout bout) {
        bout.heeds = event -> !(event instanceof MovementUpdate);
        bout.server.order(bout.player, Fixtures.gait(MotionCommand.DEAD, 1));
    }

    enum Cheat {
        FAST_CLOCK(Kind.SPEED, PLAINS, bout -> bout.clockRate = 1.1),
        FAST_RUN(Kind.SPEED, PLAINS, bout -> runFaster(bout, 1.1)),
        FAST_AND_WEAVING(Kind.SPEED, PLAINS, bout -> runFaster(bout, 1.1)),
        DOUBLE_SPEED(Kind.SPEED, PLAINS, bout -> bout.clockRate = 2),
        KEY_SPEED(Kind.SPEED, FLAT, CheatsTest::pressHarder),
        BLINK(Kind.TELEPORT, FLAT, bout -> shift(bout, 40, 0)),
        HOVER(Kind.FLIGHT, FLAT, bout -> shift(bout, 0, 25)),
        LOW_HOVER(Kind.FLIGHT, FLAT, bout -> shift(bout, 0, 1)),
        HIGH_JUMP(Kind.JUMP, FLAT, CheatsTest::jumpHigher),
        MID_AIR_JUMP(Kind.JUMP, FLAT, bout -> {}),
        THROUGH_A_WALL(Kind.WALL, Fixtures.at(0xA8B40001, 60, 92, 20, 0), bout -> {}),
        THROUGH_A_DOOR(
                Kind.WALL,
                Fixtures.at(0xA8B40001, 141, 132, 20, 270),
                bout -> overlook(bout, GameMaster.door(Venue.BUILDING.places.get(0)))),
        THROUGH_CREATURES(Kind.WALL, CORRIDOR, bout -> overlook(bout, guard(2, -9.26f), guard(3, -10.74f))),
        WHILE_DEAD(Kind.STATE, FLAT, CheatsTest::refuseToDie),
        WHILE_FROZEN(Kind.STATE, FLAT, bout -> ignore(bout, PhysicsState.FROZEN)),
        IN_PORTAL_SPACE(Kind.STATE, FLAT, bout -> ignore(bout, PhysicsState.HIDDEN));

        private final Kind kind;
        private final Position start;
        private final Consumer<Bout> begin;

        Cheat(Kind kind, Position start, Consumer<Bout> begin) {
            this.kind = kind;
            this.start = start;
            this.begin = begin;
        }

        boolean isShownBy(Finding finding) {
            Obstruction obstruction = switch (this) {
                case THROUGH_A_WALL -> Obstruction.GEOMETRY;
                case THROUGH_A_DOOR -> Obstruction.DOOR;
                case THROUGH_CREATURES -> Obstruction.CREATURE;
                default -> Obstruction.NONE;
            };
            return finding.kind() == kind && finding.obstruction() == obstruction;
        }

        /** What it does about once in 30 frames, beside running on. */
        void goOn(Bout bout) {
            if (bout.random.nextInt(30) > 0) {
                return;
            }
            if (this == HIGH_JUMP || this == MID_AIR_JUMP) {
                bout.client.apply(Jump.builder(PLAYER, 1).build());
            }
            if (this == MID_AIR_JUMP && !bout.own().onWalkable()) {
                bout.send(Jump.builder(PLAYER, 1)
                        .position(Position.copyOf(bout.own().position()))
                        .velocity(new Vector3f(0, 0, 2))
                        .build());
            } else if (this == FAST_AND_WEAVING || this == KEY_SPEED) {
                MotionCommand turn = bout.random.nextBoolean() ? TURN_LEFT : TURN_RIGHT;
                bout.client.press(bout.own(), turn);
                bout.play(0.15);
                bout.client.release(bout.own(), turn);
            }
        }
    }
}
