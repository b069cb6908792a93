package ac.motion.collision.internal.land;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.api.asset.Landblock;
import ac.motion.collision.internal.Fixture;
import ac.motion.collision.internal.geometry.IndexedTrees;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SceneryTest {
    private static final int BLOCK = 0xB0B4FFFF;

    private final List<SceneryLayout.Piece> pieces = SceneryLayout.of(
            new Block(BLOCK, Fixture.FILES, new IndexedTrees()), Fixture.FILES.landblock(BLOCK), Fixture.FILES);

    @ParameterizedTest
    @CsvSource({"0x02000010, 10", "0x02000012, 26", "0x02000013, 9", "0x02000014, 10"})
    void theBlockGetsFiftyFivePieces(int setup, int count) {
        assertThat(pieces)
                .hasSize(55)
                .filteredOn(piece -> piece.setup().id() == setup)
                .hasSize(count);
    }

    @ParameterizedTest
    @CsvSource({
        "0, 0x02000014, 4.209 6.158 20 1, 29.24",
        "1, 0x02000013, 9 87 20 1.1974, 114.57",
        "2, 0x02000012, 6.994 128.854 20 0.9056, 128.3"
    })
    void theFirstPieces(int index, int setup, String originAndScale, float heading) {
        check(pieces.get(index), setup, originAndScale, heading);
    }

    @Test
    void anAlignedPieceFacesUphill() {
        assertThat(pieces).anySatisfy(piece -> check(piece, 0x02000010, "148.445 101.011 24.741 1", 90));
    }

    @ParameterizedTest
    @CsvSource({
        "'', 1, 1, false",
        "SW NW SE NE, 12, 12, true",
        "SW, 2, 2.9, true",
        "SW, 2, 3.1, false",
        "NW, 2, 21.1, true",
        "NW, 2, 20.9, false",
        "SE, 22, 2.9, true",
        "SE, 22, 3.1, false",
        "NE, 22, 21.1, true",
        "NE, 22, 20.9, false",
        "SW NW, 4.9, 12, true",
        "SW NW, 5.1, 12, false",
        "SE NE, 19.1, 12, true",
        "SE NE, 18.9, 12, false",
        "SW SE, 12, 4.9, true",
        "SW SE, 12, 5.1, false",
        "NW NE, 12, 19.1, true",
        "NW NE, 12, 18.9, false",
        "SW NE, 6, 10.9, true",
        "SW NE, 6, 11.1, false",
        "NW SE, 6, 13.1, true",
        "NW SE, 6, 12.9, false",
        "NW SW SE, 4, 23, true",
        "NW SW SE, 23, 4, true",
        "NW SW SE, 20, 20, false",
        "SW NW NE, 4, 1, true",
        "SW NW NE, 23, 20, true",
        "SW NW NE, 20, 4, false",
        "SW SE NE, 1, 4, true",
        "SW SE NE, 20, 23, true",
        "SW SE NE, 4, 20, false",
        "NW NE SE, 1, 20, true",
        "NW NE SE, 20, 1, true",
        "NW NE SE, 4, 4, false"
    })
    void roadsRunBetweenTheirCorners(String corners, double u, double v, boolean onRoad) {
        Landblock block = Landblock.builder(BLOCK)
                .terrain(1, 2, corners.contains("SW") ? 1 : 0)
                .terrain(1, 3, corners.contains("NW") ? 2 : 0)
                .terrain(2, 2, corners.contains("SE") ? 3 : 0)
                .terrain(2, 3, corners.contains("NE") ? 1 : 0)
                .build();

        assertThat(Roads.cover(block, 24 + u, 48 + v)).isEqualTo(onRoad);
    }

    private static void check(SceneryLayout.Piece piece, int setup, String originAndScale, float heading) {
        assertThat(piece.setup().id()).isEqualTo(setup);
        Fixture.assertNear(
                originAndScale,
                piece.frame().x(),
                piece.frame().y(),
                piece.frame().z(),
                piece.scale());
        assertThat(piece.frame().heading()).isCloseTo(heading, within(0.01f));
    }
}
