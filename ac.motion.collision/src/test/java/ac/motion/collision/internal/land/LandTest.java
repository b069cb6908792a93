package ac.motion.collision.internal.land;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.api.space.CellId;
import ac.motion.api.space.Position;
import ac.motion.collision.internal.Fixture;
import ac.motion.collision.internal.geometry.Ball;
import ac.motion.collision.internal.geometry.Vec;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LandTest {
    private final Landscape landscape = new Landscape(Fixture.FILES);
    private final CellList list = new CellList();
    private final CellFinder finder = new CellFinder(landscape, list);

    @ParameterizedTest
    @CsvSource({
        "AAB4 30 10 21.6667, AAB40009, false, 0 -0.1644 0.9864",
        "AAB4 30 20 23.5, AAB40009, false, -0.0806 -0.2417 0.967",
        "AAB4 100 130 25.5, AAB40026, false, -0.0828 0.0828 0.9931",
        "AAB4 115 140 28.4167, AAB40026, false, -0.2417 -0.0806 0.967",
        "AAB4 150.5 77.25 20.875, AAB40034, true, 0 -0.1644 0.9864",
        "A9B3 60 100 38, A9B30015, true, -0.4472 0 0.8944",
        "A9B3 132 156 38, A9B3002F, true, 0 0.8321 0.5547"
    })
    void theGroundIsOneOfTwoTriangles(String onGround, String cellId, boolean cutToNorthEast, String normal) {
        Position point = Fixture.position(onGround);
        LandCell cell = landscape.land(Outdoors.cellAt(point.cell(), point.x(), point.y()));
        Facet facet = cell.facetAt(point.x(), point.y());

        assertThat(CellId.format(cell.id())).endsWith(cellId);
        assertThat(cell.isCutToNorthEast()).isEqualTo(cutToNorthEast);
        assertThat(facet.heightAt(point.x(), point.y())).isCloseTo(point.z(), within(1e-3));
        Fixture.assertNear(normal, facet.x(), facet.y(), facet.z());
    }

    @Test
    void theDiagonalsOfAWholeBlock() {
        StringBuilder cuts = new StringBuilder();
        for (int number = 1; number <= 64; number++) {
            cuts.append(landscape.land(0xAAB40000 | number).isCutToNorthEast() ? '1' : '0')
                    .append(number % 8 == 0 ? " " : "");
        }

        assertThat(cuts.toString().trim())
                .isEqualTo("01001011 00101010 10101010 01001010 01010010 10010110 10110110 01100110");
    }

    @ParameterizedTest
    @CsvSource({
        "40, 100, 0",
        "55, 100, 0.1",
        "59.99, 100, 0.1",
        "60, 100, 0.45",
        "100, 100, 0.9",
        "132, 100, 0.1",
        "60, 60, 0.45"
    })
    void waterIsAsDeepAsTheNearestCornersSay(double x, double y, double depth) {
        LandCell cell = landscape.land(Outdoors.cellAt(0xB2B40001, x, y));

        assertThat(cell.waterDepthAt(x, y)).isEqualTo(depth);
        assertThat(cell.isWater()).isEqualTo(depth > 0);
    }

    @ParameterizedTest
    @CsvSource({
        "A9B4 100 100 20, A9B40025, A9B40025, false",
        "A9B4 119.7 100 20, A9B40025 A9B4002D, A9B40025, false",
        "A9B4 96.2 119.8 20, A9B40025 A9B4001D A9B4001E A9B40026, A9B40025, false",
        "A9B4 191.8 0.1 20, A9B40039 AAB40001 AAB30008 A9B30040, A9B40039, false",
        "A8B4002E 137 132.1 20.5, A8B4002E, A8B4002E, false",
        "A8B4002E 136.3 132.1 20.5, A8B4002E A8B40100, A8B4002E, true",
        "A8B4002E 135.8 132.1 20.5, A8B4002E A8B40100 A8B40101, A8B40100, true",
        "A8B40101 134 132.1 20.5, A8B40101, A8B40101, true",
        "A8B40100 136.1 132.1 20.5, A8B40100 A8B4002E, A8B4002E, true",
        "01AB0100 14.8 -10 0.5, 01AB0100 01AB0101, 01AB0100, true",
        "01AB0100 15.2 -10 0.5, 01AB0100 01AB0101, 01AB0101, true",
        "01AB0100 15.2 -6 0.5, 01AB0100, 00000000, true"
    })
    void theCellsOfASphere(String centre, String cells, String home, boolean indoors) {
        Position at = Fixture.position(centre);
        Ball[] ball = {new Ball().set(new Vec().set(at.x(), at.y(), at.z()), 0.48)};

        finder.find(at.cell(), ball, 1);

        assertThat(names(list)).isEqualTo(cells);
        assertThat(CellId.format(finder.home(at.cell(), ball[0]))).endsWith(home);
        assertThat(finder.reachesIndoors()).isEqualTo(indoors);
    }

    @ParameterizedTest
    @CsvSource({
        "A8B40015 60 108 20, A8B40015",
        "A8B4001F 72 156 20, A8B4001F A8B40017",
        "A9B40001 1 0.1 20, A9B40001 A8B30040 A8B40039 A9B30008",
        "A8B4002E 141.8 132 20, A8B4002E A8B40036 A8B40100",
        "A8B40101 132 132 20, A8B40101 A8B40100 A8B4002E",
        "01AB0100 10 -10 0, 01AB0100 01AB0101 01AB0108"
    })
    void theCellsOfATwelveMetreWall(String origin, String cells) {
        Position at = Fixture.position(origin);
        Prop wall = new Prop(Fixture.FILES.setup(0x02000011), at.cell(), at, 1, landscape.trees());

        assertThat(names(new SolidLister(landscape).byBoxes(wall, at.cell())).split(" ", -1))
                .containsExactlyInAnyOrder(cells.split(" ", -1));
    }

    private static String names(CellList cells) {
        return String.join(
                " ",
                IntStream.range(0, cells.size())
                        .mapToObj(i -> CellId.format(cells.id(i)).substring(2))
                        .toList());
    }
}
