package ac.motion.cli.demo;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Remove;
import ac.motion.api.space.Position;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinkTest {
    private static final int PACKETS = 1000;

    @ParameterizedTest
    @CsvSource({"CLEAN, 70, 130, 1000, 1000", "BAD, 20, 180, 810, 890"})
    void delaysWithinItsBoundsKeepsOrderAndLosesOnlyPositions(
            Link.Quality quality, int least, int most, int fewestPositions, int mostPositions) {
        Link link = new Link(quality, 1);
        List<Integer> delays = new ArrayList<>();
        List<Integer> order = new ArrayList<>();
        for (int millis = 1; millis < 200 * (PACKETS + 1); millis++) {
            int now = millis;
            if (now % 200 == 1 && now < 200 * PACKETS) {
                link.send(now, Remove.of(now));
                link.send(
                        now,
                        PositionUpdate.builder(now, Position.of(0x80800001, 1, 1, 0, 0))
                                .build());
            }
            link.deliver(now, event -> {
                order.add(event.id());
                if (event instanceof Remove) {
                    delays.add(now - event.id());
                }
            });
        }
        assertThat(order).isSorted();
        assertThat(delays).hasSize(PACKETS).contains(least, most).allMatch(delay -> delay >= least && delay <= most);
        assertThat(order.size() - PACKETS).isBetween(fewestPositions, mostPositions);
    }
}
