package ac.motion.acceptance.referee;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.body.Controller;
import ac.motion.api.command.HoldKey;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.RawState;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.Outcome;
import ac.motion.api.event.Input;
import ac.motion.api.event.PositionReport;
import ac.motion.api.event.Skills;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Position;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A host with no referee follows a client whose turns and jumps were lost on their way, as far as it had time for. */
class DetoursTest {
    private final MotionWorld world = Fixtures.world(Profile.RETAIL).build();
    private Entity player;

    @AfterEach
    void close() {
        world.close();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            off the ledge          | 01AB0105 25 -36.5 3 270   | 01AB0105 15 -36 -1.995 280  | 100 | 1.5 | APPLIED
            up to it, with no jump | 01AB0105 20 -36.5 -2 90   | 01AB0105 25 -36 3.005 80    | 100 | 2   | BLOCKED
            up to it, with one     | 01AB0105 20 -36.5 -2 90   | 01AB0105 25 -36 3.005 80    | 500 | 2   | APPLIED
            off the plateau        | A9B3002E 132 140 56 0     | A9B30030 130 176 20.005 10  | 100 | 4   | APPLIED
            up its cliff           | A9B30030 132 170 20 180   | A9B3002E 131 142 56.005 170 | 500 | 4   | BLOCKED
            round the wall's end   | A8B40015 64 106 20 0      | A8B40015 64 110 20.005 300  | 0   | 1   | APPLIED
            through its middle     | A8B40015 60 106 20 0      | A8B40015 60.5 110 20.005 5  | 0   | 1   | BLOCKED
            over its middle        | A8B40015 60 101 20 0      | A8B40015 60 116 20.005 0    | 300 | 2   | APPLIED
            round a corner indoors | 01AB0101 21 -10 0 90      | 01AB0103 26.5 -16 0.005 180 | 0   | 1.2 | APPLIED
            into the building      | A8B4002E 138 128 20 0     | A8B40101 133 129 20.005 200 | 0   | 1.5 | APPLIED
            through its back       | A8B4002E 126 132 20 90    | A8B40101 131 133 20.005 80  | 300 | 1.5 | BLOCKED
            """)
    void aReportIsFollowedIfAnyWayLeadsThereInTheTime(
            String what, String from, String to, int jumpSkill, double seconds, Outcome expected) {
        start(position(from), jumpSkill);
        Fixtures.tick(world, (int) (seconds * 16));

        assertThat(report(position(to))).isEqualTo(expected);
        assertThat(world.queries().cellAt(player.position()))
                .isEqualTo(player.position().cell());
    }

    @ParameterizedTest
    @CsvSource({"1, APPLIED", "8, BLOCKED"})
    void aDoorStopsAClientOnlyOnceThatMustHaveSeenItClose(int secondsAgo, Outcome expected) {
        Entity door = world.spawn(GameMaster.door(Venue.BUILDING.places.get(0)));
        world.order(door, Fixtures.gait(MotionCommand.ON, 1));
        start(position("A8B4002E 139 132 20 270"), 0);
        world.apply(Input.builder(1, RawState.builder().build()).build());
        Fixtures.tick(world, 16);
        world.order(door, Fixtures.gait(MotionCommand.OFF, 1));
        Fixtures.tick(world, 16 * secondsAgo);

        assertThat(report(position("A8B40101 133 132 20.005 270"))).isEqualTo(expected);
    }

    @Test
    void aClientCannotCreepThroughADoorByInches() {
        world.spawn(GameMaster.door(Venue.BUILDING.places.get(0)));
        start(position("A8B4002E 137 132 20 270"), 0);
        for (float x = 137; x > 134; x -= 0.06f) {
            Fixtures.tick(world, 2);
            report(Position.of(x > 136 ? 0xA8B4002E : x > 135.5f ? 0xA8B40100 : 0xA8B40101, x, 132, 20.005f, 270));
        }

        assertThat(player.position().x()).isGreaterThan(136);
    }

    private void start(Position at, int jumpSkill) {
        player =
                world.spawn(Fixtures.human(1, at).controller(Controller.REPORTS).build());
        world.apply(Skills.builder(1, 100, jumpSkill).build());
        RawState running = RawState.builder()
                .holdKey(HoldKey.RUN)
                .forward(MotionCommand.WALK_FORWARD)
                .build();
        world.apply(Input.builder(1, running)
                .position(Position.copyOf(player.position()))
                .build());
    }

    private Outcome report(Position at) {
        return world.apply(PositionReport.of(1, at, true));
    }

    private static Position position(String text) {
        String[] parts = text.split(" +");
        return Position.of(
                Integer.parseUnsignedInt(parts[0], 16),
                Float.parseFloat(parts[1]),
                Float.parseFloat(parts[2]),
                Float.parseFloat(parts[3]),
                Float.parseFloat(parts[4]));
    }
}
