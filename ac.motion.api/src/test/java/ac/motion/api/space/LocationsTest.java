package ac.motion.api.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class LocationsTest {
    private static final String HOLTBURG =
            "0xA9B40019 [84.000000 7.100000 94.004997] 0.996917 0.000000 0.000000 -0.078459";

    @Test
    void readsAndWritesLocText() {
        Position position = Locations.fromLocText("Your location is: " + HOLTBURG + "\n");
        assertThat(position.cell()).isEqualTo(0xA9B40019);
        assertThat(position.heading()).isCloseTo(9, within(1e-2f));
        assertThat(Locations.toLocText(position)).isEqualTo(HOLTBURG);
    }

    @Test
    void readsAndWritesMapCoordinates() {
        assertThat(Locations.toMapText(Locations.fromLocText(HOLTBURG))).isEqualTo("42.1N, 33.6E");
        assertThat(Locations.fromMapText("42.1n 33.6e", 94)).isEqualTo(Position.of(0xA9B40019, 84, 12, 94, 0));
        assertThat(Locations.toMapText(Locations.fromMapText("0.4S, 101.9W", 0)))
                .isEqualTo("0.4S, 101.9W");
    }

    @Test
    void refusesOtherText() {
        assertThatThrownBy(() -> Locations.fromMapText("42.1E, 33.6N", 0)).hasMessageContaining("expected map");
        assertThatThrownBy(() -> Locations.fromMapText("103N, 0E", 0)).hasMessageContaining("off the map");
        assertThatThrownBy(() -> Locations.fromLocText("0xA9B40019 [1 2] 1 0 0 0"))
                .hasMessageContaining("expected a location");
        assertThatThrownBy(() -> Locations.fromLocText("0xA9B40019 [1 2 3] 0 0 0 0"))
                .hasMessageContaining("unit length");
    }
}
