package ac.motion.collision.internal.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.api.asset.PhysicsNode;
import ac.motion.api.asset.Plane;
import ac.motion.api.asset.Polygon;
import ac.motion.api.asset.Sphere;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random trees, with bent polygons and bounds that are too small, are searched with their index and without. */
class IndexedTreeTest {
    private static final Vec UP = new Vec().set(0, 0, 1);

    private final Random random = new Random(4);

    @ParameterizedTest
    @ValueSource(ints = {1, 12, 64, 65, 700})
    void everySearchGivesTheSameBitsEitherWay(int count) {
        double size = 2 * Math.cbrt(count);
        List<Polygon> polygons = new ArrayList<>();
        while (polygons.size() < count) {
            polygons.add(bentSquare(point(size)));
        }
        IndexedTree tree = new IndexedTree(sort(polygons, size));
        int found = 0;
        for (int trial = 0; trial < 3000; trial++) {
            Ball ball = new Ball().set(point(size + 1), random.nextDouble(0.01, 1.5));
            Vec motion = point(0.5).add(0, 0, -0.7);
            List<Object> plain = search(tree, ball, motion, PolygonIndex.ALL);
            assertThat(search(tree, ball, motion, tree.polygons().near(ball))).isEqualTo(plain);
            assertThat(search(tree, ball, motion, tree.polygons().touching(ball)))
                    .isEqualTo(plain);
            found += plain.get(0) == null ? 0 : 1;
        }
        assertThat(found).isGreaterThan(20);
    }

    private static List<Object> search(IndexedTree tree, Ball ball, Vec motion, long polygons) {
        Ball lifted = new Ball().set(ball, ball.radius);
        return Arrays.asList(
                new StrikeSearch().find(tree, ball, polygons, motion),
                new SolidSearch().finds(tree, ball, polygons),
                new FootingSearch().finds(tree, ball, polygons, UP, 0.1),
                new FloorSearch().find(tree, lifted, polygons, motion, UP, 0.1, 1),
                lifted.z);
    }

    private PhysicsNode sort(List<Polygon> polygons, double size) {
        Sphere bounds = Sphere.of(0, 0, 0, (float) (size * random.nextDouble(1, 4)));
        if (polygons.size() <= 3) {
            return PhysicsNode.leaf(bounds, random.nextBoolean(), polygons);
        }
        Vec normal = point(1).normalizeOrZero();
        ToDoubleFunction<Polygon> height =
                polygon -> normal.dot(new Vec().set(polygon.x(0), polygon.y(0), polygon.z(0)));
        List<Polygon> sorted =
                polygons.stream().sorted(Comparator.comparingDouble(height)).toList();
        int middle = sorted.size() / 2;
        float d = (float) -height.applyAsDouble(sorted.get(middle));
        Plane plane = Plane.of((float) normal.x, (float) normal.y, (float) normal.z, d);
        // The middle polygon is on both sides.
        return PhysicsNode.split(
                bounds,
                plane,
                sort(sorted.subList(middle, sorted.size()), size),
                sort(sorted.subList(0, middle + 1), size));
    }

    private Polygon bentSquare(Vec centre) {
        Vec across = point(1.5);
        Vec along = point(1).cross(across);
        float[] corners = new float[12];
        for (int i = 0; i < 4; i++) {
            Vec corner = point(0.15).addScaled(centre, 1).addScaled(i % 2 == 0 ? across : along, i < 2 ? 1 : -1);
            corners[3 * i] = (float) corner.x;
            corners[3 * i + 1] = (float) corner.y;
            corners[3 * i + 2] = (float) corner.z;
        }
        return Polygon.of(corners);
    }

    private Vec point(double limit) {
        return new Vec()
                .set(
                        random.nextDouble(-limit, limit),
                        random.nextDouble(-limit, limit),
                        random.nextDouble(-limit, limit));
    }
}
