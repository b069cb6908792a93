package ac.motion.collision.internal.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.api.asset.PhysicsNode;
import ac.motion.api.asset.Polygon;
import ac.motion.api.asset.Sphere;
import ac.motion.api.collision.Footing;
import ac.motion.collision.internal.Fixture;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PolygonsTest {
    private static final Polygon SQUARE = Polygon.of(0, 0, 0, 2, 0, 0, 2, 2, 0, 0, 2, 0);
    private static final Polygon RAMP = Polygon.of(0, 0, 0, 2, 0, 0, 2, 2, 1, 0, 2, 1);
    private static final Vec UP = new Vec().set(0, 0, 1);

    @ParameterizedTest
    @CsvSource({
        "1 1 0.48, 0.48, false, true,",
        "1 1 0.47, 0.47, true, true,",
        "1 1 -0.3, 0.3, true, true,",
        "2.2 1 0.3, 0.3606, true, true, -1 0 0",
        "2.4 1 0.3, 0.5, false, false, -1 0 0",
        "2.15 2.15 0.3, 0.3674, true, true, -1 0 0",
        "2.3 2.3 0.3, 0.5196, false, false, -1 0 0",
        "-0.2 -0.2 0.1, 0.3, true, false, 1 0 0"
    })
    void aSphereNearASquare(String centre, double distance, boolean touches, boolean over, String crossed) {
        Vec point = Fixture.vec(centre);

        assertThat(Polygons.touches(SQUARE, new Ball().set(point, 0.48))).isEqualTo(touches);
        assertThat(Polygons.touches(SQUARE, new Ball().set(point, distance + 1e-3)))
                .isTrue();
        assertThat(Polygons.touches(SQUARE, new Ball().set(point, distance - 1e-3)))
                .isFalse();
        assertThat(Polygons.isOver(SQUARE, point, UP, 0.24)).isEqualTo(over);
        int edge = Polygons.crossedEdge(SQUARE, point, UP);
        assertThat(edge == Polygons.NO_EDGE).isEqualTo(crossed == null);
        if (crossed != null) {
            Fixture.assertNear(crossed, SQUARE.edgeNormalX(edge), SQUARE.edgeNormalY(edge), SQUARE.edgeNormalZ(edge));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "square, 1 1 -0.1, 0 0 -0.75, 1 1 0.48 0.2267",
        "square, 2.3 1 0.08, 0 0 -0.6, 2.3 1 0.48 0.3333",
        "square, 1 1 -0.45, 0 0 -0.6, 1 1 -0.45 1",
        "ramp, 1 1 0.7, 0 0 -0.75, 1 1 1.0367 0.5511",
        "ramp, 1 1 0.9, 0 0.2 -0.3, 1 0.9317 1.0025 0.6584"
    })
    void aSphereIsBackedOffAFloorWithinItsBudget(String floor, String centre, String motion, String centreAndUnspent) {
        PhysicsNode tree =
                PhysicsNode.leaf(Sphere.of(1, 1, 0, 2), false, List.of(floor.equals("ramp") ? RAMP : SQUARE));
        Ball ball = new Ball().set(Fixture.vec(centre), 0.48);
        FloorSearch search = new FloorSearch();

        Polygon found = search.find(
                new IndexedTree(tree), ball, PolygonIndex.ALL, Fixture.vec(motion), UP, Footing.WALKABLE_Z, 1);

        Fixture.assertNear(centreAndUnspent, ball.x, ball.y, ball.z, search.unspent());
        assertThat(found == null).isEqualTo(centreAndUnspent.startsWith(centre));
    }

    @Test
    void aFaceWithNoAreaTouchesNothing() {
        Polygon line = Polygon.of(0, 0, 0, 1, 0, 0, 2, 0, 0);

        assertThat(Polygons.touches(line, new Ball().set(Fixture.vec("50 50 50"), 1)))
                .isFalse();
    }
}
