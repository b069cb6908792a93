package ac.motion.cli.viewer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import ac.motion.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayPageTest {
    private static final int POSE_COLUMNS = 9;

    @TempDir
    private Path folder;

    @Test
    void theSecondProfileIsWhatAReplayOfItsOwnWouldShow() throws IOException {
        List<Json> smoothFirst = scene().get("runs").items();
        List<Json> retailFirst = scene("--profile", "retail").get("runs").items();
        assertThat(retailFirst).containsExactly(smoothFirst.get(1), smoothFirst.get(0));
        assertThat(smoothFirst.get(0).get("tracks"))
                .isNotEqualTo(smoothFirst.get(1).get("tracks"));
        assertThat(scene("--profile", "snap").get("runs").items())
                .extracting(run -> run.get("name").text())
                .containsExactly("snap", "retail");
    }

    @Test
    void aPoseIsKeptOnlyWhileItChangesAndAtMostSixtyThreeTimesASecond() throws IOException {
        Json tracks = scene("--rate", 1000).get("runs").get(0).get("tracks");
        assertThat(tracks.get(0).get("poses").items())
                .as("it comes, rests and goes")
                .hasSize(3 * POSE_COLUMNS);
        assertThat(tracks.get(1).get("poses").items().size() / POSE_COLUMNS)
                .as("a run of 5 s")
                .isBetween(5 * 60, 6 * 63);
    }

    @Test
    void anActionIsShownFromItsOwnMessageAndNotFromTheRepeatOfAnEarlierOne() throws IOException {
        String log = """
                {"t":0,"type":"spawn","id":1,"cell":"0xA8B4000C","pos":[40,74,20]}
                {"t":1,"type":"motion","id":1,"actions":[{"command":"Wave","stamp":1}]}
                {"t":3,"type":"motion","id":1,"actions":[{"command":"Wave","stamp":1}]}
                {"t":6,"type":"motion","id":1,"actions":[{"command":"Wave","stamp":2}]}
                {"t":9,"type":"end"}
                """;
        Json run = Pages.firstScene(Pages.replay(log, folder.resolve("page.html")))
                .get("runs")
                .get(0);
        List<Json> differences = run.get("tracks").get(0).get("actions").items();
        assertThat(differences).as("start, end and name, twice").hasSize(6);
        assertThat(differences.get(0).number()).isEqualTo(1000);
        assertThat(differences.get(3).number()).isEqualTo(5000);
    }

    @Test
    void aTurnToIsNotCalledAMoveTo() throws IOException {
        String log = Pages.SKIRMISH.replace("[40,80,20]", "[40,72.5,20]");
        Json run = Pages.firstScene(Pages.replay(log, folder.resolve("page.html")))
                .get("runs")
                .get(0);
        assertThat(run.get("motions").items())
                .extracting(Json::text)
                .anyMatch(words -> words.endsWith("TurnTo"))
                .noneMatch(words -> words.contains("MoveTo"));
    }

    @Test
    void aSteadyCycleIsOneRowOfFrames() throws IOException {
        Json tracks = scene().get("runs").get(0).get("tracks");
        assertThat(tracks.get(0).get("frames").items())
                .as("idle, and then frozen because the viewer has left")
                .hasSize(2 * 4);
        assertThat(tracks.get(1).get("frames").items().size() / 4)
                .as("idle, start, run and idle")
                .isBetween(4, 6);
    }

    @Test
    void withGameFilesEachPartHasItsOwnFacesAndPoses() throws IOException {
        Json wardrobe = Pages.data(Pages.replay(Pages.JOURNEY, folder.resolve("page.html"), "--dat", Run.DAT))
                .get("wardrobe");
        assertThat(wardrobe.get("figures").items()).hasSize(1);
        assertThat(wardrobe.get("figures").get(0).get("parts").items())
                .hasSize(34)
                .extracting(part -> part.get("faces").items().size())
                .as("boxes, and one lone triangle")
                .containsOnly(6, 1);
        assertThat(wardrobe.get("animations").items())
                .isNotEmpty()
                .allMatch(animation -> animation.get("parts").items().size() == 34);
    }

    @Test
    void theMapHasTheVisitedPlacesButNoTerrainOverADungeon() throws IOException {
        assertThat(scene().get("scenery").get("blocks").items()).isEmpty();
        Json scenery = scene("--dat", Run.DAT).get("scenery");
        assertThat(scenery.get("blocks").items())
                .extracting(block -> Integer.toHexString(
                        (int) (256 * block.get("x").number() + block.get("y").number())))
                .containsExactlyInAnyOrder("a8b3", "a8b4", "a8b5", "a9b3", "a9b4", "a9b5");
        assertThat(scenery.get("structures").items())
                .as("8 props and a building of 2 cells; a dungeon of 9 cells and a pillar")
                .hasSize(8 + 1 + 2 + 9 + 1);
    }

    @Test
    void thePageHoldsNoInputAsMarkupAndNoPathOrAddress() throws IOException {
        Path log = Files.writeString(folder.resolve("journey.jsonl"), Pages.JOURNEY);
        Path page = folder.resolve("page.html");
        assertThat(Run.of("replay", log, "--html", page).result()).contains(page.toString());
        assertThat(page)
                .content()
                .contains("default-src 'none'")
                .doesNotContain("onerror", "unsafe-", "://")
                .doesNotContainPattern("\\{\\{\\w+}}");
        assertThat(Pages.firstScene(page).get("name").text()).isEqualTo("journey.jsonl");
    }

    @Test
    void thePageOverwritesNeitherTheInputNorTheTrace() throws IOException {
        Path log = Files.writeString(folder.resolve("journey.jsonl"), Pages.JOURNEY);
        Run.of("replay", log, "--html", log).assertFails(1, "would overwrite");
        assertThat(log).hasContent(Pages.JOURNEY);
        Path both = folder.resolve("both");
        Run.of("replay", log, "--trace", both, "--html", both).assertFails(1, "would overwrite");
        Run.of("replay", log, "--html", folder.resolve("absent/page.html")).assertFails(1, "no such file or folder");
    }

    @Test
    void sixteenMinutesOfRealPlayAreUnderThreeMegabytesAndOpenOnTheOwnPlayer() throws IOException {
        Path capture = Path.of(System.getProperty("captures"), "retail-academy.pcap");
        assumeTrue(Files.exists(capture), "the capture is not here");
        Path page = folder.resolve("academy.html");
        Run.of("replay", capture, "--html", page).result();
        assertThat(Files.size(page)).isLessThan(3_000_000);
        assertThat(Pages.firstScene(page).get("focus").number()).isEqualTo(0x501417CA);
    }

    private Json scene(Object... options) throws IOException {
        return Pages.firstScene(Pages.replay(Pages.JOURNEY, folder.resolve("page.html"), options));
    }
}
