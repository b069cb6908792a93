package ac.motion.conformance.internal.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;

import ac.motion.api.MotionWorld;
import ac.motion.api.Snapshot;
import ac.motion.api.WorldBuilder;
import ac.motion.api.body.Controller;
import ac.motion.api.command.HoldKey;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.RawState;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.Finding;
import ac.motion.api.entity.WorldListener;
import ac.motion.api.event.Input;
import ac.motion.api.event.Jump;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.PositionReport;
import ac.motion.api.event.Skills;
import ac.motion.api.event.Spawn;
import ac.motion.api.space.Position;
import ac.motion.api.spi.ReportJudge;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** The checks that play a client's reports to a judge. */
public final class JudgeChecks {
    private static final int PLAYER = 1;
    private static final Position START = Position.of(0x7F7F0001, 10, 10, 20, 0);
    private static final Skills SKILLS = Skills.builder(PLAYER, 250, 250).build();
    private static final int FRAMES = 120 * 30;
    private static final int STALL_FRAMES = 45;
    private static final int FRAMES_BETWEEN_STALLS = 220;
    private static final double FRAME = 1.0 / 30;
    private static final double LOSS = 0.05;

    private final ReportJudge judge;
    private final Consumer<WorldBuilder> settings;

    public JudgeChecks(ReportJudge judge, Consumer<WorldBuilder> settings) {
        this.judge = judge;
        this.settings = settings;
    }

    public void accusesNoHonestClient() {
        try (Court court = new Court()) {
            court.play(honestReports(), 0);
            assertEquals(
                    List.of(),
                    court.findings,
                    "An honest client was accused. Judge over time, with credit for a stall and for lost messages.");
        }
    }

    public void bearsAnyClaim() {
        try (Court court = new Court()) {
            court.play(wildReports(), 0);
        }
    }

    public void repeatsItself() {
        List<List<MotionEvent>> reports = wildReports();
        int middle = FRAMES / 2;
        try (Court first = new Court();
                Court second = new Court()) {
            first.play(reports.subList(0, middle), 0);
            Snapshot snapshot = first.world.snapshot();
            String expected = first.play(reports, middle);
            second.play(reports.subList(0, middle), 0);
            assertEquals(
                    expected,
                    second.play(reports, middle),
                    "Worlds that had the same calls came to differ. Keep state out of the provider and out of static"
                            + " fields, and depend on no clock or unseeded random number.");
            for (int again = 0; again < 2; again++) {
                first.world.restore(snapshot);
                assertEquals(
                        expected,
                        first.play(reports, middle),
                        "A restored world did not repeat itself. Let copy() take every field, and share nothing.");
            }
        }
    }

    /** What comes to the server in each frame. */
    private static List<List<MotionEvent>> honestReports() {
        SplittableRandom random = new SplittableRandom(1);
        List<List<MotionEvent>> frames = new ArrayList<>();
        List<MotionEvent> underWay = new ArrayList<>();
        try (MotionWorld client =
                MotionWorld.builder().withoutDiscovery().outgoing(underWay::add).build()) {
            client.spawn(Spawn.builder(PLAYER).position(START).build());
            client.apply(SKILLS);
            for (int frame = 0; frame < FRAMES; frame++) {
                if (random.nextInt(45) == 0) {
                    client.apply(Input.builder(PLAYER, anyKeys(random, 1)).build());
                } else if (random.nextInt(200) == 0) {
                    client.apply(Jump.builder(PLAYER, random.nextFloat()).build());
                }
                client.advance(FRAME);
                List<MotionEvent> arrived = new ArrayList<>();
                if (frame % FRAMES_BETWEEN_STALLS >= STALL_FRAMES) {
                    underWay.stream()
                            .filter(sent -> random.nextDouble() >= LOSS)
                            .forEach(arrived::add);
                    underWay.clear();
                }
                frames.add(arrived);
            }
        }
        return frames;
    }

    /** Claims of every size, from none at all to the largest that a message can hold. */
    private static List<List<MotionEvent>> wildReports() {
        SplittableRandom random = new SplittableRandom(2);
        return IntStream.range(0, FRAMES)
                .mapToObj(frame -> random.nextInt(10) == 0 ? List.of(wildReport(random)) : List.<MotionEvent>of())
                .toList();
    }

    private static MotionEvent wildReport(SplittableRandom random) {
        float size = new float[] {0, 0.1f, 3, 50, 900}[random.nextInt(5)];
        Vector3f offset = new Vector3f(random.nextFloat(), random.nextFloat(), random.nextFloat()).mul(size);
        Position place = Position.of(START.cell(), START.x() + offset.x, START.y() + offset.y, START.z() + offset.z, 0);
        return switch (random.nextInt(5)) {
            case 0 -> Input.builder(PLAYER, anyKeys(random, size)).build();
            case 1 ->
                Input.builder(PLAYER, anyKeys(random, size))
                        .position(place)
                        .grounded(random.nextBoolean())
                        .build();
            case 2 -> Jump.builder(PLAYER, size).build();
            case 3 -> Jump.builder(PLAYER, 1).position(place).velocity(offset).build();
            default -> PositionReport.of(PLAYER, place, random.nextBoolean());
        };
    }

    private static RawState anyKeys(SplittableRandom random, float speed) {
        return RawState.builder()
                .holdKey(HoldKey.RUN)
                .forward(random.nextInt(4) == 0 ? MotionCommand.READY : MotionCommand.WALK_FORWARD)
                .forwardSpeed(speed)
                .sidestep(random.nextInt(4) == 0 ? MotionCommand.SIDESTEP_LEFT : MotionCommand.INVALID)
                .turn(random.nextInt(4) == 0 ? MotionCommand.TURN_RIGHT : MotionCommand.INVALID)
                .build();
    }

    /** A server with the judge under test, and one reporting player. */
    private final class Court implements WorldListener, AutoCloseable {
        private final List<String> findings = new ArrayList<>();
        private final Faults faults = new Faults();
        private final MotionWorld world = MotionWorlds.bare(settings)
                .with(judge)
                .referee(Finding.Kind.TELEPORT)
                .listener(this)
                .listener(faults)
                .build();

        Court() {
            world.spawn(Spawn.builder(PLAYER)
                    .position(START)
                    .controller(Controller.REPORTS)
                    .build());
            world.apply(SKILLS);
        }

        /** Plays from a frame on, and tells what came of it. */
        String play(List<List<MotionEvent>> frames, int from) {
            findings.clear();
            for (int frame = from; frame < frames.size(); frame++) {
                world.advance(FRAME);
                frames.get(frame).forEach(world::apply);
                faults.requireNone("At the reports " + frames.get(frame) + ", ");
            }
            return findings.size() + " findings, " + findings.hashCode() + ", " + world.stateHash();
        }

        @Override
        public void found(Entity player, Finding finding) {
            findings.add(finding + ", at " + world.time() + " s");
        }

        @Override
        public void close() {
            world.close();
        }
    }
}
