package ac.motion.acceptance.referee;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.WorldBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Honest random play over bad links. {@code -Dreferee.hours=100} plays longer, and {@code referee.seed} other bouts. */
class HonestPlayTest {
    private static final double BOUT_SECONDS = 300;
    private static final int FRAMES_BETWEEN_PAUSES = 1000;
    private static final double HOURS = Double.parseDouble(System.getProperty("referee.hours", "0.6"));
    private static final long FIRST_SEED = Long.getLong("referee.seed", 0);

    private final List<String> complaints = new ArrayList<>();
    private long reports;
    private long findings;
    private long blocked;
    private long blockedWithoutSkills;

    @Test
    void nobodyIsAccusedAndNoReportIsBlocked() {
        for (int i = 0; i < HOURS * 3600 / BOUT_SECONDS; i++) {
            play(FIRST_SEED + i, WorldBuilder::referee);
        }
        System.out.printf(
                "%.1f hours, %d reports: %d findings, %d blocked, and %d blocked without skills%n",
                HOURS, reports, findings, blocked, blockedWithoutSkills);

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
        play(501_097, Venue.BUILDING, Variant.PLAIN, WorldBuilder::referee);
        assertThat(complaints).isEmpty();
    }

    /**
     * The player lands just off a wall's end; is ordered to charge with no skills; is left in the air by a creature that it
     * stood on; slides along a cliff in silence; keeps a door open with the very edge of its body; loses a jump just as
     * the server stops it; loses one in a stall, with no skills; dies in a jump and skids long after; is
     * silent while its keys carry its body far off, after a pause or a lost release; jumps while it is wedged.
     */
    @ParameterizedTest
    @ValueSource(longs = {1032, 2024, 2036, 3931, 5090, 9455, 10163, 800_891, 900_661, 1_100_733, 1_100_786})
    void rareMomentsAreNoFindings(long seed) {
        play(seed, WorldBuilder::referee);
        assertThat(complaints).isEmpty();
    }

    private void play(long seed, UnaryOperator<WorldBuilder> server) {
        Venue venue = Venue.values()[(int) (seed % Venue.values().length)];
        long round = seed / Venue.values().length;
        Variant variant = Variant.values()[(int) ((seed + round) % Variant.values().length)];
        play(seed, venue, variant, server);
    }

    private void play(long seed, Venue venue, Variant variant, UnaryOperator<WorldBuilder> server) {
        int setup = variant == Variant.OTHER_SETUP ? GameMaster.CREATURE : Fixtures.HUMAN;
        try (Bout bout = new Bout(seed, setup, venue.places.get(1), server, UnaryOperator.identity())) {
            Fingers fingers = new Fingers(bout, venue, bout.random.nextDouble(0.6));
            GameMaster master = new GameMaster(bout, venue, variant != Variant.NO_SKILLS);
            while (bout.server.time() < BOUT_SECONDS) {
                master.play();
                fingers.play();
                bout.step();
                if (variant == Variant.SERVER_PAUSES && bout.random.nextInt(FRAMES_BETWEEN_PAUSES) == 0) {
                    bout.pauseServer(0.2 * Math.pow(200, bout.random.nextDouble()), fingers::play);
                }
            }
            reports += bout.reports;
            findings += bout.findings.size();
            // A server follows a player only where the skills that it knows of can lead.
            boolean mayBlock = variant == Variant.NO_SKILLS;
            blocked += mayBlock ? 0 : bout.blocked;
            blockedWithoutSkills += mayBlock ? bout.blocked : 0;
            bout.complaints.stream()
                    .filter(complaint -> !(mayBlock && complaint.contains("blocked at")))
                    .limit(2)
                    .map(complaint -> "seed " + seed + ", " + venue + ", " + variant + " " + complaint)
                    .peek(System.out::println)
                    .forEach(complaints::add);
        }
    }

    private enum Variant {
        PLAIN,

        /** The server is never told the player's skills. */
        NO_SKILLS,
        OTHER_SETUP,

        /** For 0.2 to 40 s at a time. */
        SERVER_PAUSES
    }
}
