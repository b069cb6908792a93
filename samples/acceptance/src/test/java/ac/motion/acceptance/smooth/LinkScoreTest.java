package ac.motion.acceptance.smooth;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.acceptance.smooth.SimulatedLink.Conditions;
import ac.motion.api.MotionWorld;
import ac.motion.api.profile.Profile;
import ac.motion.cli.score.Score;
import ac.motion.cli.score.TraceFile;
import ac.motion.cli.score.Tracks;
import ac.motion.log.EventLogReader;
import ac.motion.log.EventSource;
import ac.motion.log.Replay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LinkScoreTest {
    private static final Path LINKS = Rig.FIXTURES.resolve("links");

    @Test
    void smoothBeatsRetailOnTheFiveLinks() throws IOException {
        List<Baseline> baselines = baselines();
        assertThat(baselines).hasSize(5);
        double errorRatio = 1;
        double velocityRatio = 1;
        int hitches = 0;
        int retailHitches = 0;
        for (Baseline retail : baselines) {
            Score smooth = score(retail.link, Profile.SMOOTH);
            assertThat(smooth.error()).as(retail.link).isLessThan(retail.error);
            assertThat(smooth.velocityError()).as(retail.link).isLessThan(retail.velocityError);
            errorRatio *= Math.pow(smooth.error() / retail.error, 1.0 / baselines.size());
            velocityRatio *= Math.pow(smooth.velocityError() / retail.velocityError, 1.0 / baselines.size());
            hitches += smooth.hitches();
            retailHitches += retail.hitches;
        }
        assertThat(errorRatio).isLessThan(0.25);
        assertThat(velocityRatio).isLessThan(0.3);
        assertThat((double) hitches / retailHitches).isLessThan(0.07);
    }

    @ParameterizedTest
    @MethodSource("baselines")
    void retailGetsTheReferenceScores(Baseline reference) throws IOException {
        Score retail = score(reference.link, Profile.RETAIL);
        assertThat(retail.error()).isCloseTo(reference.error, within(0.002));
        assertThat(retail.velocityError()).isCloseTo(reference.velocityError, within(0.01));
        assertThat(retail.hitches()).isEqualTo(reference.hitches);
    }

    static Stream<Conditions> otherLinks() {
        return Stream.of(
                new Conditions(25, 1.5f, 0.2, 0.08, 0.04, 0.02, 0),
                new Conditions(20, 3.5f, 1, 0.15, 0.05, 0.05, 0),
                new Conditions(30, 2, 0.33, 0.2, 0.12, 0.1, 0.1),
                new Conditions(16, 2.5f, 0.5, 0.125, 0.06, 0.05, 0.2));
    }

    @ParameterizedTest
    @MethodSource("otherLinks")
    void smoothBeatsRetailAtOtherSpeedsRatesAndDelays(Conditions conditions) throws IOException {
        SimulatedLink link = new SimulatedLink(conditions, 2017);
        Score smooth = score(link, conditions, Profile.SMOOTH);
        Score retail = score(link, conditions, Profile.RETAIL);
        assertThat(smooth.error()).isLessThan(0.5 * retail.error());
        assertThat(smooth.velocityError()).isLessThan(0.5 * retail.velocityError());
        assertThat(smooth.hitches()).isLessThan(retail.hitches() / 2);
    }

    static List<Baseline> baselines() throws IOException {
        return Files.readAllLines(LINKS.resolve("links.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t"))
                .map(row -> new Baseline(
                        row[0], Double.parseDouble(row[1]), Double.parseDouble(row[2]), Integer.parseInt(row[3])))
                .toList();
    }

    private static Score score(String link, Profile profile) throws IOException {
        try (EventSource events = EventLogReader.open(LINKS.resolve(link + ".jsonl"))) {
            return Score.of(TraceFile.read(LINKS.resolve(link + ".truth.csv")), show(events, 25, profile), 0.08, 1);
        }
    }

    private static Score score(SimulatedLink link, Conditions conditions, Profile profile) throws IOException {
        return Score.of(
                link.truth, show(EventSource.of(link.heard), conditions.rate(), profile), conditions.delay(), 1);
    }

    private static Tracks show(EventSource events, int rate, Profile profile) throws IOException {
        Tracks shown = new Tracks();
        try (MotionWorld world = Rig.ROOT_MOTION_TABLE.open(profile)) {
            Replay.atRate(rate).run(events, world, shown::record);
        }
        return shown;
    }

    record Baseline(String link, double error, double velocityError, int hitches) {}
}
