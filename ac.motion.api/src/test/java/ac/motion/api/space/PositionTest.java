package ac.motion.api.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PositionTest {
    @ParameterizedTest
    @ValueSource(ints = {0xA8B40000, 0xA8B40001, 0xA8B40101, 0xA8B4FFFF})
    void anOutdoorPositionFindsItsCellFromAnyIdOfTheLandblock(int landblock) {
        assertThat(Position.outdoors(landblock, 60, 108, 20, 90)).isEqualTo(Position.of(0xA8B40015, 60, 108, 20, 90));
    }

    @Test
    void anOffsetCrossesCellsAndLandblocks() {
        Position start = Position.outdoors(0xA8B40000, 190, 2, 20, 45);
        assertThat(start.offset(-24, 0, 1)).isEqualTo(Position.of(0xA8B40031, 166, 2, 21, 45));
        assertThat(start.offset(4, -4, 0)).isEqualTo(Position.of(0xA9B30008, 2, 190, 20, 45));
    }

    @Test
    void anOffsetIndoorsKeepsTheRoom() {
        assertThat(Position.of(0x01AB0100, 10, -10, 0, 0).offset(1, -2, 0))
                .isEqualTo(Position.of(0x01AB0100, 11, -12, 0, 0));
    }

    @Test
    void aPlaceOffTheMapIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Position.outdoors(0, -1, 5, 0, 0))
                .withMessageContaining("off the map");
    }
}
