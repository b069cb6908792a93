package ac.motion.nav;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** What a planner and a search keep. */
class RememberingTest {
    @Test
    void onlyTheMostRecentlyUsedValuesAreKept() {
        List<Integer> workedOut = new ArrayList<>();
        RecentlyUsed<Integer, Boolean> values = new RecentlyUsed<>(2, workedOut::add);

        List.of(1, 2, 1, 3, 1, 2).forEach(values::get);

        assertThat(workedOut).containsExactly(1, 2, 3, 2);
    }

    @Test
    void aSetKeepsItsNumbersAsItGrowsAndItsCopyGoesItsOwnWay() {
        long[] numbers = new Random(1).longs(2000).toArray();
        LongSet set = new LongSet();
        LongStream.of(numbers).limit(1000).forEach(set::add);

        LongSet copy = new LongSet(set);
        LongStream.of(numbers).forEach(copy::add);

        assertThat(LongStream.of(numbers).filter(set::contains).toArray())
                .containsExactly(LongStream.of(numbers).limit(1000).toArray());
        assertThat(LongStream.of(numbers).filter(copy::contains).toArray()).containsExactly(numbers);
    }

    @Test
    void aPointOnAnotherStoreyHasNotBeenVisited() {
        Visited visited = new Visited();

        assertThat(visited.add(new Foothold(0x01AB0100, 200, 32_000, 0.9f))).isTrue();

        assertThat(visited.add(new Foothold(0x01AB0100, 200, 32_000, 1.1f))).isFalse();
        assertThat(visited.hasPoint(200, 32_000, 3)).isFalse();
        assertThat(visited.hasPoint(200.25, 32_000, 0.9f)).isFalse();
    }
}
