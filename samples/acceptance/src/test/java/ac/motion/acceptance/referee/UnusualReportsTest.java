package ac.motion.acceptance.referee;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.WorldBuilder;
import ac.motion.api.body.Controller;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.Finding;
import ac.motion.api.entity.Outcome;
import ac.motion.api.entity.WorldListener;
import ac.motion.api.event.PositionReport;
import ac.motion.api.event.Skills;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Position;
import ac.motion.log.EventLogReader;
import ac.motion.log.Recorder;
import ac.motion.log.Replay;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** Players that the server knows little of, or that are not human; cells that do not exist; and recorded pauses. */
class UnusualReportsTest implements WorldListener {
    private final List<Finding.Kind> found = new ArrayList<>();

    @Override
    public void found(Entity player, Finding finding) {
        found.add(finding.kind());
    }

    @Test
    void aPlayerWithUnknownSkillsIsNotAccusedOfAHighJumpNorTakenUpThere() {
        try (MotionWorld world = server()) {
            Entity player = spawn(world, Position.of(0x01AB0105, 20, -36.5f, -2, 90));
            Position ledge = Position.of(0x01AB0105, 25, -36, 3.005f, 80);
            Fixtures.tick(world, 32);

            assertThat(world.apply(PositionReport.of(1, ledge, true))).isEqualTo(Outcome.BLOCKED);
            assertThat(found).isEmpty();
            assertThat(player.position().z()).isNegative();
        }
    }

    @Test
    void aRunnerIsHeldToThePaceOfItsOwnTable() {
        Position plains = Fixtures.at(0x50500001, 96, 96, 40, 90);
        try (Bout bout = new Bout(1, GameMaster.CREATURE, plains, WorldBuilder::referee, UnaryOperator.identity())) {
            bout.giveSkills(Skills.builder(Bout.PLAYER, 200, 200).build());
            bout.play(2);
            bout.client.press(bout.own(), MotionCommand.WALK_FORWARD);
            bout.play(30);
            assertThat(bout.complaints).isEmpty();

            bout.clockRate = 1.1;
            bout.play(30);
            assertThat(bout.findings).isNotEmpty().allMatch(finding -> finding.kind() == Finding.Kind.SPEED);
        }
    }

    @Test
    void aReportFromACellThatDoesNotExistHidesNoWall() {
        try (MotionWorld world = server()) {
            spawn(world, Fixtures.at(0xA8B40001, 127.4f, 132, 20, 90));
            world.apply(Skills.builder(1, 100, 100).build());
            Fixtures.tick(world, 4);
            world.apply(PositionReport.of(1, Position.of(0xA8B40177, 129.2f, 132, 20, 90), true));
            Fixtures.tick(world, 4);
            world.apply(PositionReport.of(1, Position.of(0xA8B40101, 130, 132, 20, 90), true));

            assertThat(found).containsExactly(Finding.Kind.WALL);
        }
    }

    @Test
    void aRecordingOfAPauseReplaysExactly() throws IOException {
        ByteArrayOutputStream recording = new ByteArrayOutputStream();
        long live;
        try (MotionWorld world = server();
                Recorder recorder = Recorder.start(world, recording)) {
            spawn(world, Fixtures.flat(20, 20, 0));
            world.apply(Skills.builder(1, 0, 0).build());
            for (int second = 1; second <= 8; second++) {
                world.submit(PositionReport.of(1, Fixtures.flat(20, 20 + 4 * second, 0), true));
            }
            world.advance(8);
            live = world.stateHash();
            recorder.flush();
        }

        try (EventLogReader log = EventLogReader.open(new ByteArrayInputStream(recording.toByteArray()), "pause");
                MotionWorld world = server()) {
            Replay.asRecorded().run(log, world, replayed -> {});

            assertThat(world.stateHash()).isEqualTo(live);
            assertThat(found).isEmpty();
        }
    }

    private MotionWorld server() {
        return Fixtures.world(Profile.SMOOTH)
                .fixedStep(1.0 / 16)
                .referee(Finding.Kind.values())
                .listener(this)
                .build();
    }

    private static Entity spawn(MotionWorld world, Position at) {
        return world.spawn(Fixtures.human(1, at).controller(Controller.REPORTS).build());
    }
}
