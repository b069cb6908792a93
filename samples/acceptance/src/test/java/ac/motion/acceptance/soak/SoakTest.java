package ac.motion.acceptance.soak;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.profile.Profile;
import ac.motion.dat.GameFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Random play stays sane, at every site of the fixture world. The properties {@code soak.seed}, {@code soak.episodes}
 * and {@code soak.profile} choose the first seed, how many follow it, and the profile.
 */
class SoakTest {
    private static final long FIRST_SEED = Long.getLong("soak.seed", 0);
    private static final int EPISODES = Integer.getInteger("soak.episodes", 2 * Site.ALL.size());
    private static final Profile PROFILE =
            Profile.find(System.getProperty("soak.profile", "smooth")).orElseThrow();

    private final AtomicLong entityFrames = new AtomicLong();

    @Test
    void randomPlayStaysSane() {
        GameFiles files = GameFiles.open(Fixtures.DAT);
        List<String> failures = LongStream.range(FIRST_SEED, FIRST_SEED + EPISODES)
                .parallel()
                .mapToObj(seed -> failureOf(files, seed))
                .flatMap(Optional::stream)
                .toList();
        failures.forEach(System.out::println);
        System.out.printf("%,d entity-frames in %d episodes of %s%n", entityFrames.get(), EPISODES, PROFILE.name());
        assertThat(failures.size()).as("episodes that failed").isZero();
    }

    /** Each once broke a rule in a way that has no test of its own, since it takes a race between the two worlds. */
    @ParameterizedTest
    @ValueSource(
            longs = {
                200_045, 200_102, 200_304, 200_648, 200_659, 200_698, 300_088, 300_704, 400_016, 400_250, 400_438,
                600_776, 700_085
            })
    void anEpisodeThatOnceFailedStaysSane(long seed) {
        assertThat(failureOf(GameFiles.open(Fixtures.DAT), seed)).isEmpty();
    }

    private Optional<String> failureOf(GameFiles files, long seed) {
        try (Episode episode = new Episode(files, PROFILE, seed)) {
            try {
                episode.play();
                return Optional.empty();
            } catch (RuntimeException failure) {
                return Optional.of("seed %d, %s: %s; recorded in %s"
                        .formatted(seed, episode.site().name(), failure.getMessage(), record(files, seed)));
            } finally {
                entityFrames.addAndGet(episode.entityFrames());
            }
        }
    }

    /** Plays a failed seed again, this time into a recording of each world. */
    private static Path record(GameFiles files, long seed) {
        Path folder = Path.of("target", "soak", PROFILE.name() + "-" + seed).toAbsolutePath();
        try (Episode again = new Episode(files, PROFILE, seed)) {
            again.playRecorded(folder);
            throw new AssertionError("Seed " + seed + " failed once, but not when it was played again.");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (RuntimeException sameFailure) {
            return folder;
        }
    }
}
