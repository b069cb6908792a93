package ac.motion.acceptance.referee;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.api.WorldBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** Honest random play over bad links. {@code -Dreferee.hours=100} plays longer, and {@code referee.seed} other bouts. */
class HonestPlayTest {
    private static final double BOUT_SECONDS = 300;
    private static final double HOURS = Double.parseDouble(System.getProperty("referee.hours", "0.6"));
    private static final long FIRST_SEED = Long.getLong("referee.seed", 0);

    private final List<String> complaints = new ArrayList<>();
    private long reports;
    private long findings;
    private long blocked;

    @Test
    void nobodyIsAccusedAndNoReportIsBlocked() {
        for (int i = 0; i < HOURS * 3600 / BOUT_SECONDS; i++) {
            play(FIRST_SEED + i, WorldBuilder::referee);
        }
        System.out.printf("%.1f hours, %d reports: %d findings, %d blocked%n", HOURS, reports, findings, blocked);

        assertThat(complaints).isEmpty();
        assertThat(reports).isGreaterThan((long) (HOURS * 3600));
    }

    @Test
    void aHostWithoutARefereeFollowsThemToo() {
        for (int seed = 0; seed < 4; seed++) {
            play(seed, builder -> builder.without("referee"));
        }

        assertThat(complaints).isEmpty();
        assertThat(reports).isGreaterThan(1000);
    }

    /** In this bout a turn is lost while the player runs round two corners of the building. */
    @Test
    void aLongWayRoundIsFoundWithinTheSearchsTrials() {
        play(501_097, WorldBuilder::referee);
        assertThat(complaints).isEmpty();
    }

    private void play(long seed, UnaryOperator<WorldBuilder> server) {
        Venue venue = Venue.values()[(int) (seed % Venue.values().length)];
        try (Bout bout = new Bout(seed, venue.places.get(1), server, UnaryOperator.identity())) {
            Fingers fingers = new Fingers(bout, venue, bout.random.nextDouble(0.6));
            GameMaster master = new GameMaster(bout, venue);
            while (bout.server.time() < BOUT_SECONDS) {
                master.play();
                fingers.play();
                bout.step();
            }
            reports += bout.reports;
            findings += bout.findings.size();
            blocked += bout.blocked;
            bout.complaints.stream()
                    .limit(2)
                    .map(complaint -> "seed " + seed + ", " + venue + " " + complaint)
                    .peek(System.out::println)
                    .forEach(complaints::add);
        }
    }
}
