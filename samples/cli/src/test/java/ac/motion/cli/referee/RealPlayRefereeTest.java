package ac.motion.cli.referee;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import ac.motion.cli.Run;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real play with no game files, and with cheats added to it. {@code -Dreferee.trials=N} adds each at N random times. */
class RealPlayRefereeTest {
    private static final int TRIALS = Integer.getInteger("referee.trials", 1);
    private static final Pattern TIME = Pattern.compile("^\\{\"t\":([^,]+)");
    private static final Pattern PLACE = Pattern.compile("\"pos\":\\[([^,]+),([^,]+),([^]]+)]");
    private static final Pattern FROM_CLIENT = Pattern.compile("\"type\":\"(input|report|jump)\"");
    private static final Map<String, List<Line>> DECODED = new HashMap<>();

    private final SplittableRandom random = new SplittableRandom(15);

    @ParameterizedTest
    @ValueSource(strings = {"academy", "dungeon"})
    void findsNothingAsItWasPlayed(String name) {
        Run run = Run.of("referee", capture(name));

        assertThat(run.result()).isEmpty();
        assertThat(run.err())
                .containsPattern("judged +\\d{3,4} reports of 1 client")
                .contains("findings    none", "for lack of geometry");
    }

    @ParameterizedTest
    @ValueSource(strings = {"academy", "dungeon"})
    void findsNothingWithStalls(String name) {
        for (int i = 0; i < TRIALS; i++) {
            double period = random.nextDouble(3, 15);
            double phase = random.nextDouble(period);
            UnaryOperator<Line> stall = line -> {
                double end = Math.floor((line.time + phase) / period) * period - phase + 1.5;
                return line.isFromClient() ? new Line(Math.max(line.time, end), line.text) : line;
            };

            assertThat(judge(name, stall)).as("a stall every %.2f s", period).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"academy", "dungeon"})
    void findsAFastClock(String name) {
        List<String> found = judge(name, line -> new Line(line.time / 1.25, line.text));

        assertThat(found).isNotEmpty().allMatch(line -> line.contains("\"finding\":\"speed\""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"academy", "dungeon"})
    void findsABlink(String name) {
        for (int i = 0; i < TRIALS; i++) {
            double bearing = random.nextDouble(2 * Math.PI);
            assertFinds("teleport", name, 40 * Math.sin(bearing), 40 * Math.cos(bearing), 0);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"academy", "dungeon"})
    void findsAHover(String name) {
        for (int i = 0; i < TRIALS; i++) {
            assertFinds("flight", name, 0, 0, 25);
        }
    }

    /** Shifts all that the client reports for ten seconds. */
    private void assertFinds(String kind, String name, double east, double north, double up) {
        List<Line> reports = lines(name).stream().filter(Line::isFromClient).toList();
        double moment = random.nextDouble(reports.get(10).time, reports.get(reports.size() - 1).time);
        double from =
                reports.stream().filter(line -> line.time >= moment).findFirst().orElseThrow().time;

        List<String> found = judge(
                name,
                line -> line.isFromClient() && line.time >= from && line.time < from + 10
                        ? line.shifted(east, north, up)
                        : line);

        assertThat(found).as("shifted from %.2f s", from).isNotEmpty();
        assertThat(found.get(0)).as("shifted from %.2f s", from).contains("\"finding\":\"" + kind + "\"");
        assertThat(Line.of(found.get(0)).time).isBetween(from - 0.001, from + 10);
    }

    private static List<String> judge(String name, UnaryOperator<Line> change) {
        String log = lines(name).stream()
                .map(change)
                .sorted(Comparator.comparingDouble(Line::time))
                .map(line -> TIME.matcher(line.text).replaceFirst("{\"t\":" + line.time))
                .collect(Collectors.joining("\n"));
        return Run.withInput(log.getBytes(StandardCharsets.UTF_8), "referee", "-")
                .result()
                .lines()
                .toList();
    }

    private static List<Line> lines(String name) {
        return DECODED.computeIfAbsent(
                name,
                unused -> Run.of("decode", capture(name))
                        .result()
                        .lines()
                        .map(Line::of)
                        .toList());
    }

    private static Path capture(String name) {
        Path file = Path.of(System.getProperty("captures"), "retail-" + name + ".pcap");
        assumeTrue(Files.exists(file), "needs " + file.getFileName());
        return file;
    }

    private record Line(double time, String text) {
        static Line of(String text) {
            return new Line(
                    Double.parseDouble(TIME.matcher(text)
                            .results()
                            .findFirst()
                            .orElseThrow()
                            .group(1)),
                    text);
        }

        boolean isFromClient() {
            return FROM_CLIENT.matcher(text).find();
        }

        Line shifted(double east, double north, double up) {
            Matcher place = PLACE.matcher(text);
            return new Line(
                    time,
                    place.replaceFirst(at -> "\"pos\":["
                            + (Double.parseDouble(at.group(1)) + east) + ","
                            + (Double.parseDouble(at.group(2)) + north) + ","
                            + (Double.parseDouble(at.group(3)) + up) + "]"));
        }
    }
}
