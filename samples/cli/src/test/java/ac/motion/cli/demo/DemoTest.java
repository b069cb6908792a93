package ac.motion.cli.demo;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.api.MotionWorld;
import ac.motion.api.entity.Entity;
import ac.motion.api.profile.Profile;
import ac.motion.cli.Run;
import ac.motion.cli.score.Score;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DemoTest {
    @TempDir
    private Path folder;

    @Test
    void printsEveryCaseAndWritesTheSamePageEachTime() throws IOException {
        Path page = folder.resolve("new/index.html");
        Run run = Run.of("demo", "--out", page.getParent());
        assertThat(run.result().lines().filter(line -> line.contains(" link  ")))
                .hasSize(1 + 3 * 19);
        assertThat(run.out()).endsWith("Open " + page + "\n");
        assertThat(run.err()).isEmpty();
        byte[] first = Files.readAllBytes(page);
        assertThat(Run.of("demo", "--out", page.getParent())).isEqualTo(run);
        assertThat(page).hasBinaryContent(first);
    }

    @Test
    void aFileInPlaceOfTheFolderIsNamed() throws IOException {
        Path file = Files.createFile(folder.resolve("taken"));
        Run.of("demo", "--out", file).assertFails(1, file + " is a file");
    }

    @Test
    void smoothIsAheadOverTheWholeMatrixOnEveryLink() {
        List<Trial> all = DemoCommand.playMatrix(MotionWorld.builder());
        for (Link.Quality quality : Link.Quality.values()) {
            List<Trial> trials =
                    all.stream().filter(trial -> trial.quality() == quality).toList();
            assertThat(totalError(trials, Trial::smooth)).isPositive().isLessThan(totalError(trials, Trial::retail));
        }
        assertThat(all)
                .allMatch(trial ->
                        trial.smooth().samples() >= 25 * (trial.script().seconds() - 1) - 3);
    }

    /** The subject starts at (76, 84, 0) and faces east. */
    @ParameterizedTest
    @CsvSource({
        "idle,              3,   76,  76,  84, 84, 0, Ready",
        "walk,              4,   83,  84,  84, 84, 0, WalkForward",
        "run,               5,  115, 116,  84, 84, 0, RunForward",
        "backward,          4,   62,  65,  84, 84, 0, WalkForward",
        "fast backward,     4,   68,  70,  84, 84, 0, WalkForward",
        "sidestep,          2.8, 76,  76,  89, 92, 0, SideStepRight",
        "diagonal,          2.8, 93,  95,  89, 92, 0, RunForward",
        "turn,              2,   76,  76,  84, 84, 0, TurnRight",
        "run and turn,      2.4, 82,  88,  87, 92, 0, RunForward",
        "stop,              3.4, 90,  92,  84, 84, 0, Ready",
        "standing jump,     2.4, 76,  76,  84, 84, 2, Falling",
        "running jump,      3,   94,  97,  84, 84, 2, Falling",
        "teleport,          5,   68,  70,  88, 88, 0, RunForward",
        "action over a run, 6,  110, 116,  84, 84, 0, RunForward",
        "stance change,     4,   93,  97,  84, 84, 0, RunForward",
        "MoveTo,            7,   89,  91,  92, 94, 0, Ready",
        "slowed monster,    5,   94,  96,  84, 84, 0, RunForward",
        "sticky,            7,   78,  83,  79, 83, 0, Ready",
        "leash,             4.8, 89,  90,  84, 84, 0, RunForward"
    })
    void eachCaseDoesWhatItsNameSays(
            String name, double time, int west, int east, int south, int north, int height, String motion) {
        Script script = Matrix.cases().stream()
                .filter(any -> any.name().equals(name))
                .findFirst()
                .orElseThrow();
        try (MotionWorld world = MotionWorld.builder().profile(Profile.RETAIL).build()) {
            for (int now = 0; now < time * 1000; now += 40) {
                script.eventsBetween(now - 40, now).forEach(world::apply);
                world.advance(0.04);
            }
            Entity subject = world.entity(Script.SUBJECT);
            assertThat(Math.round(subject.position().x())).isBetween(west, east);
            assertThat(Math.round(subject.position().y())).isBetween(south, north);
            assertThat((int) subject.position().z()).isEqualTo(height);
            assertThat(subject.playingSubstate()).hasToString(motion);
        }
    }

    private static double totalError(List<Trial> trials, Function<Trial, Score> profile) {
        return trials.stream().map(profile).mapToDouble(Score::error).sum();
    }
}
