package ac.motion.api.asset;

import static ac.motion.api.command.MotionCommand.INVALID;
import static ac.motion.api.command.MotionCommand.NON_COMBAT;
import static ac.motion.api.command.MotionCommand.READY;
import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.api.command.MotionCommand;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MotionTableTest {
    private static final MotionCommand RUN = MotionCommand.named("RunForward");
    private static final MotionCommand TURN = MotionCommand.named("TurnRight");
    private static final MotionCommand HAND = MotionCommand.named("HandCombat");

    private final MotionTable.Builder builder = MotionTable.builder(1, NON_COMBAT);
    private final MotionData one = MotionData.builder().build();
    private final MotionData other = MotionData.builder().build();

    @Test
    void keysArePackedAsInTheGamesFiles() {
        MotionTable table =
                builder.cycle(0x003D0007, one).cycle(0x01380003, other).build();

        assertThat(table.cycle(NON_COMBAT, RUN)).isSameAs(one);
        assertThat(table.cycle(MotionCommand.of(0x80000138), READY)).isSameAs(other);
        assertThat(table.cycle(HAND, RUN)).isNull();
    }

    @Test
    void aStancesOwnModifierComesBeforeTheOneForAny() {
        MotionTable table =
                builder.modifier(0x003C000D, one).modifier(INVALID, TURN, other).build();

        assertThat(table.modifier(HAND, TURN)).isSameAs(one);
        assertThat(table.modifier(NON_COMBAT, TURN)).isSameAs(other);
        assertThat(table.modifier(HAND, RUN)).isNull();
    }

    @Test
    void aLinkIsFoundByItsFullDestination() {
        MotionTable table = builder.link(NON_COMBAT, READY, HAND, one)
                .link(0x003D0000, RUN, other)
                .build();

        assertThat(table.link(NON_COMBAT, READY, HAND)).isSameAs(one);
        assertThat(table.link(NON_COMBAT, READY, MotionCommand.of(0x4000003C))).isNull();
        assertThat(table.link(NON_COMBAT, RUN, HAND)).isNull();
        assertThat(table.link(NON_COMBAT, INVALID, RUN)).isSameAs(other);
    }

    @ParameterizedTest
    @CsvSource({"0, -1, 0, 9", "2, 5, 2, 5", "3, 10, 3, 9", "12, 4, 9, 9", "6, 2, 6, 6", "-3, 2, 0, 2"})
    void aRangeIsBroughtWithinItsAnimation(int low, int high, int expectedLow, int expectedHigh) {
        AnimationRange range = AnimationRange.of(Animation.builder(1, 10).build(), low, high, 30);

        assertThat(List.of(range.lowFrame(), range.highFrame())).containsExactly(expectedLow, expectedHigh);
    }
}
