package ac.motion.log;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ac.motion.api.MotionWorld;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReplayTest {
    private final MotionWorld world = MotionWorld.builder().build();

    /** Each tick as "time:entities". */
    private final List<String> ticks = new ArrayList<>();

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    void anEventShowsInTheFirstTickThatStartsNoEarlier() throws IOException {
        run(Replay.atRate(4), spawn(0, 1) + spawn(0.25, 2) + spawn(0.26, 3) + end(1));

        assertThat(ticks).containsExactly("0.25:1", "0.5:2", "0.75:3", "1.0:3");
    }

    @Test
    void withNoEndTheLastEventIsShown() throws IOException {
        Replay.Result result = run(Replay.atRate(4), spawn(0, 1) + spawn(0.3, 2));

        assertThat(ticks).containsExactly("0.25:1", "0.5:1", "0.75:2");
        assertThat(List.of(result.ticks(), result.events(), result.eventsAfterEnd()))
                .containsExactly(3L, 2L, 0L);
    }

    @Test
    void noTickRunsAfterTheEnd() throws IOException {
        Replay.Result result = run(Replay.atRate(4), spawn(0, 1) + spawn(0.55, 2) + end(0.6) + spawn(9, 3));

        assertThat(ticks).containsExactly("0.25:1", "0.5:1");
        assertThat(result.eventsAfterEnd()).isEqualTo(2);
    }

    @Test
    void aMisplacedEndIsAnError() {
        assertThatThrownBy(() -> run(Replay.atRate(4), end(1) + spawn(0, 1)))
                .hasMessageContaining("line 2: \"t\" goes back");
    }

    @Test
    void roundingOfAFractionalRateCostsNoTick() throws IOException {
        run(Replay.atRate(0.7), spawn(0, 1) + end(30));

        assertThat(21 / 0.7).isGreaterThan(30);
        assertThat(ticks).hasSize(21);
    }

    @ParameterizedTest
    @CsvSource({"clock-64, 64", "clock-slow, 0.8", "clock-huge, 0.25"})
    void ticksAsTheReferenceTracesDo(String name, double rate) throws IOException {
        Path folder = Logs.FIXTURES.resolve("scenarios");
        run(Replay.atRate(rate), Files.readString(folder.resolve(name + ".jsonl")));

        assertThat(ticks)
                .hasSize(Files.readAllLines(folder.resolve(name + ".csv")).size() - 1);
    }

    @Test
    void aLongSilenceIsCutShortAndTheTimesAfterItAreKept() throws IOException {
        StringBuilder log = new StringBuilder();
        for (int id = 1; id <= 100; id++) {
            log.append("{'t':0,'type':'spawn','placed':false,'id':").append(id).append("}\n");
        }
        Replay.Result result = run(Replay.atRate(25), log + spawn(2_000_000, 101) + end(2_000_001));

        assertThat(result.ticks()).isBetween(15 * 60 * 25L, 15 * 60 * 25L + 30);
        assertThat(result.skippedSeconds() + result.ticks() / 25.0).isBetween(2_000_000.99, 2_000_001.01);
        assertThat(ticks).containsSequence("2000000.0:100", "2000000.04:101").endsWith("2000001.0:101");
    }

    @Test
    void aSilenceThatCostsLittleIsPlayedInFull() throws IOException {
        Replay.Result result = run(Replay.atRate(1), spawn(0, 1) + end(7200));

        assertThat(result.ticks()).isEqualTo(7200);
    }

    @Test
    void everySilenceCanBePlayed() throws IOException {
        assertThat(Replay.atRate(1)
                        .playingAllSilences()
                        .run(Logs.open(end(2_100_000)), world, ticked -> {})
                        .ticks())
                .isEqualTo(2_100_000);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, -1, Double.NaN, 1e9})
    void refusesAnImpossibleRate(double rate) {
        assertThatThrownBy(() -> Replay.atRate(rate)).hasMessageContaining("must be from 0.001 to 10000");
    }

    private Replay.Result run(Replay replay, String log) throws IOException {
        return replay.run(
                Logs.open(log),
                world,
                ticked -> ticks.add(ticked.time() + ":" + ticked.entities().size()));
    }

    private static String spawn(double time, int id) {
        return "{'t':" + time + ",'type':'spawn','id':" + id + ",'cell':1,'pos':[1,2,3]}\n";
    }

    private static String end(double time) {
        return "{'t':" + time + ",'type':'end'}\n";
    }
}
