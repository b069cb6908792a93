package ac.motion.acceptance.replay;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.api.MotionWorld;
import ac.motion.api.entity.Counter;
import ac.motion.api.entity.Entity;
import ac.motion.api.profile.Profile;
import ac.motion.dat.GameFiles;
import ac.motion.log.EventLogException;
import ac.motion.log.EventLogReader;
import ac.motion.log.Replay;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Damage that leaves the syntax whole gets past the parser, and so tries the world. */
class DamagedLogTest {
    private static final Pattern NUMBER = Pattern.compile("(?<!\"t\":)(?<=[:,\\[])-?[\\d.]+|\"0x\\p{XDigit}+\"");
    private static final List<String> ODD_VALUES = List.of(
            "0",
            "-0.0",
            "1",
            "-1",
            "1e-40",
            "0.001",
            "191.99999",
            "192",
            "-300",
            "999",
            "-1000",
            "65535",
            "99999",
            "-99999",
            "1e6",
            "3e38",
            "\"NaN\"",
            "\"0xFFFFFFFF\"",
            "\"0x50000001\"",
            "\"0x02000015\"",
            "\"0x09000004\"",
            "\"0xA8B40100\"",
            "\"0xFEFE0040\"",
            "\"0x0000FFFF\"");

    @Test
    void endsWithValidPosesOrAClearError() throws IOException {
        GameFiles gameFiles = GameFiles.open(Captures.GAME_FILES);
        Random random = new Random(3);
        int replayed = 0;
        int refused = 0;
        try (Stream<Path> files = Files.list(Captures.FIXTURES.resolve("scenarios"))) {
            for (Path log : files.filter(file -> file.toString().endsWith(".jsonl"))
                    .sorted()
                    .toList()) {
                for (int round = 0; round < 2; round++) {
                    Profile profile = Profile.builtIn().get(random.nextInt(4));
                    String text = damage(damage(Files.readString(log), random), random);
                    try (MotionWorld world = MotionWorld.builder()
                            .profile(profile)
                            .with(gameFiles)
                            .build()) {
                        replay(text, world);
                        replayed++;
                    } catch (EventLogException e) {
                        assertThat(e).hasMessageMatching("damaged, line \\d+: .+");
                        refused++;
                    }
                }
            }
        }
        assertThat(replayed).isGreaterThan(25);
        assertThat(refused).isGreaterThan(25);
    }

    @ParameterizedTest
    @MethodSource("ac.motion.api.profile.Profile#builtIn")
    void aPositionAtTheEdgeOfWhatIsPossibleIsNoPluginsFault(Profile profile) throws IOException {
        try (MotionWorld world = MotionWorld.builder().profile(profile).build()) {
            replay("""
                    {"t":0,"type":"spawn","id":1,"cell":"0xA9B40013","pos":[50,60,20]}
                    {"t":1,"type":"position","id":1,"cell":"0xA9B40013","pos":[-99999,60,20]}
                    {"t":5,"type":"end"}
                    """, world);

            assertThat(world.entities().get(0).position().worldX()).isBetween(0.0, 255 * 192.0);
        }
    }

    private static String damage(String text, Random random) {
        List<MatchResult> numbers = NUMBER.matcher(text).results().toList();
        MatchResult hit = numbers.get(random.nextInt(numbers.size()));
        return text.substring(0, hit.start())
                + ODD_VALUES.get(random.nextInt(ODD_VALUES.size()))
                + text.substring(hit.end());
    }

    private static void replay(String text, MotionWorld world) throws IOException {
        try (EventLogReader log =
                EventLogReader.open(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), "damaged")) {
            Replay.atRate(8).run(log, world, ticked -> {
                for (Entity entity : ticked.entities()) {
                    assertThat(entity.position().isValid() && Double.isFinite(entity.animationFrame()))
                            .as(text)
                            .isTrue();
                }
            });
        }
        assertThat(world.counters().get(Counter.PLUGIN_FAULTS)).as(text).isZero();
    }
}
