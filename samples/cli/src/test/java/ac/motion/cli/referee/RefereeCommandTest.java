package ac.motion.cli.referee;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.api.MotionWorld;
import ac.motion.api.body.Controller;
import ac.motion.api.entity.Finding;
import ac.motion.api.event.PositionReport;
import ac.motion.api.event.Spawn;
import ac.motion.api.space.Position;
import ac.motion.cli.Run;
import ac.motion.log.Recorder;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RefereeCommandTest {
    private static final String START = """
            {"t":0,"type":"spawn","id":7,"cell":"0xA8B40015","pos":[60,100,20],"setup":"0x02000001"}
            {"t":0,"type":"skills","id":7,"run":100,"jump":300}
            {"t":1,"type":"input","id":7,"forward":"WalkForward","cell":"0xA8B40015","pos":[60,104,20.005]}
            """;

    @Test
    void aWallIsFoundOnlyWithTheGameFiles() {
        String log = START + report(2, 60, 111.5) + report(3, 60, 119);

        Run blind = judge(log);
        Run seeing = judge(log, "--dat", Run.DAT);

        assertThat(blind.result()).isEmpty();
        assertThat(blind.err()).contains("3 reports of 1 client", "walls and footing in 3 reports");
        assertThat(seeing.result()).isEqualToIgnoringNewLines("""
                {"t":2,"id":"0x00000007","finding":"wall",\
                "detail":"no walk or jump leads to a place 7.5 m away; geometry is in the way"}""");
        assertThat(seeing.err()).contains("findings    1 wall").doesNotContain("not judged");
    }

    @Test
    void aRunOfTheSameFindingIsOneLine() {
        StringBuilder log = new StringBuilder(START);
        for (int second = 1; second <= 15; second++) {
            log.append(report(1 + second, 60 + 12 * second, 104));
        }

        assertThat(judge(log.toString()).result())
                .contains("\"finding\":\"speed\"")
                .hasLineCount(1);
    }

    @Test
    void aServersTeleportOrForcedPositionExplainsALeap() {
        String moved = """
                {"t":1.5,"type":"position","id":7,"cell":"0xA8B40015","pos":[160,104,20.005],"seq":{"%s":1}}
                """;

        assertThat(judge(START + report(2, 160, 105)).result()).contains("\"finding\":\"teleport\"");
        for (String stamp : new String[] {"teleport", "force"}) {
            assertThat(judge(START + moved.formatted(stamp) + report(2, 160, 105))
                            .result())
                    .isEmpty();
        }
        assertThat(judge(START + moved.formatted("position") + report(2, 160, 105))
                        .result())
                .as("an echo")
                .contains("\"finding\":\"teleport\"");
    }

    @Test
    void theSyntheticCaptureIsHonest() {
        Run run = Run.of("referee", Run.PLAZA, "--dat", Run.DAT);

        assertThat(run.result()).isEmpty();
        assertThat(run.err()).containsPattern("judged +5\\d reports of 1 client");
    }

    @Test
    void aRecordingIsJudgedWithItsOwnRefusals(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("zone.jsonl");
        Position start = Position.of(0xA9B40001, 10, 10, 20, 0);
        try (MotionWorld world =
                        MotionWorld.builder().referee(Finding.Kind.TELEPORT).build();
                Recorder recorder = Recorder.start(world, Files.newOutputStream(file))) {
            world.spawn(Spawn.builder(7)
                    .position(start)
                    .controller(Controller.REPORTS)
                    .build());
            world.advance(0.1);
            world.apply(PositionReport.of(7, Position.of(0xA9B40001, 10, 150, 20, 0), true));
            for (int second = 0; second < 9; second++) {
                world.advance(1);
                world.apply(PositionReport.of(7, start, true));
            }
        }

        assertThat(Run.of("referee", file).result()).startsWith("{\"t\":0.1,").hasLineCount(1);
        assertThat(Run.of("replay", file, "--trace", "-").result()).doesNotContain("150.00000");
    }

    @Test
    void aFileWithNoReportsIsNoPass() {
        Run run = judge(START.lines().findFirst().orElseThrow());

        assertThat(run.err()).contains("judged      nothing").doesNotContain("findings");
    }

    @Test
    void theSummarySaysWhatALackOfSkillsLeftUnjudged() {
        Run run = judge(report(1, 60, 100) + report(2, 60, 101));

        assertThat(run.err())
                .contains("does not give the player's skills for 2 reports", "their speed was judged only");
    }

    @Test
    void aPlaceUnderTheTerrainIsNotSaidToBeAboveIt() {
        String buried = (report(2, 50, 100) + report(3, 50, 99) + report(4, 50, 98) + report(5, 50, 97))
                .replace("20.005", "15");

        assertThat(judge(START + buried, "--dat", Run.DAT).result())
                .contains("it stands on nothing, far above the ground or under it");
    }

    @Test
    void aBadLineIsAnErrorThatNamesIt() {
        judge(START + "{\"t\":2,\"type\":\"report\",\"id\":7}\n").assertFails(1, "line 4");
    }

    private static String report(double time, double x, double y) {
        return "{\"t\":%s,\"type\":\"report\",\"id\":7,\"cell\":\"0xA8B40015\",\"pos\":[%s,%s,20.005]}\n"
                .formatted(time, x, y);
    }

    private static Run judge(String log, Object... options) {
        Object[] args =
                Stream.concat(Stream.of("referee", "-"), Stream.of(options)).toArray();
        return Run.withInput(log.getBytes(StandardCharsets.UTF_8), args);
    }
}
