package ac.motion.acceptance.smooth;

import static ac.motion.cli.score.TrafficScore.Measure.BACK;
import static ac.motion.cli.score.TrafficScore.Measure.END;
import static ac.motion.cli.score.TrafficScore.Measure.MISS;
import static ac.motion.cli.score.TrafficScore.Measure.POPS;
import static ac.motion.cli.score.TrafficScore.Measure.REST;
import static ac.motion.cli.score.TrafficScore.Row.ORDERED;
import static ac.motion.cli.score.TrafficScore.Row.PLAYER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import ac.motion.api.MotionWorld;
import ac.motion.cli.score.Tracks;
import ac.motion.cli.score.Traffic;
import ac.motion.cli.score.TrafficScore;
import ac.motion.log.EventLogReader;
import ac.motion.log.EventSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The default profile on two captures of retail play, pooled, with no game files. It is skipped without them. */
class RealTrafficTest {
    private static final Path LOGS = Path.of(System.getProperty("captures")).resolveSibling("real");

    @Test
    void aPlayerRelayedAsAceDoesStopsOnceAndDoesNotPop() throws IOException {
        TrafficScore score = score("-ace");

        assertThat(score.count(PLAYER, REST)).isEqualTo(82);
        assertThat(score.percentile(PLAYER, REST, 0.5)).isLessThan(0.25);
        assertThat(score.shareOfLateStops(PLAYER)).isLessThan(0.3);
        assertThat(score.percentile(PLAYER, END, 0.9)).isLessThan(0.45);
        assertThat(score.mean(PLAYER, MISS)).isLessThan(0.65);
        assertThat(score.per100Metres(PLAYER, POPS)).isLessThan(0.6);
    }

    @Test
    void aPlayerHeardOnceASecondIsFollowedWithoutPops() throws IOException {
        TrafficScore score = score("-observer");

        assertThat(score.mean(PLAYER, MISS)).isLessThan(0.95);
        assertThat(score.per100Metres(PLAYER, POPS)).isLessThan(1.5);
    }

    @Test
    void chasingMonstersDoNotOvershoot() throws IOException {
        TrafficScore score = score("");

        assertThat(score.mean(ORDERED, MISS)).isLessThan(1.0);
        assertThat(score.percentile(ORDERED, MISS, 0.9)).isLessThan(2.8);
        assertThat(score.per100Metres(ORDERED, POPS)).isLessThan(6);
        assertThat(score.per100Metres(ORDERED, BACK)).isLessThan(8);
    }

    private static TrafficScore score(String relay) throws IOException {
        TrafficScore score = new TrafficScore();
        for (String capture : List.of("academy", "dungeon")) {
            Path log = LOGS.resolve(capture + relay + ".jsonl");
            assumeTrue(Files.exists(log), "needs " + log.getFileName());
            try (EventSource events = EventLogReader.open(log);
                    MotionWorld world = MotionWorld.builder().build()) {
                Traffic.replay(events, world).addTo(score, new Tracks());
            }
        }
        return score;
    }
}
