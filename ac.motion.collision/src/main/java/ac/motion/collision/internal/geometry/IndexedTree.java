package ac.motion.collision.internal.geometry;

import static ac.motion.collision.internal.geometry.Tolerance.EPSILON;

import ac.motion.api.asset.PhysicsNode;
import ac.motion.api.asset.Polygon;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A physics tree, laid out for searches: each node knows which polygons are under it, so a walk can pass it by. */
public final class IndexedTree {
    final Node root;
    private final PolygonIndex index;
    private LevelFloor @Nullable [] levelFloors;

    IndexedTree(PhysicsNode source) {
        List<Polygon> polygons = new ArrayList<>();
        Map<Polygon, Integer> numbers = new HashMap<>();
        number(source, polygons, numbers);
        index = new PolygonIndex(polygons);
        root = new Node(source, index, numbers);
    }

    public PolygonIndex polygons() {
        return index;
    }

    /** Its wider level floors, which are found when they are first asked for. */
    public LevelFloor[] levelFloors() {
        if (levelFloors == null) {
            levelFloors = LevelFloor.findAll(this, index.all());
        }
        return levelFloors;
    }

    /** Whether a sphere reaches into the sphere around the whole tree. */
    public boolean isReachedBy(Ball ball) {
        return root.isReachedBy(ball);
    }

    /** Whether a sphere's centre is inside the solid. */
    public boolean buries(Ball ball) {
        Node node = root;
        while (!node.leaf) {
            node = node.distance(ball) < 0 ? node.negative : node.positive;
        }
        // That is seldom so, and only then is it worth asking whether the bounds on the way were reached.
        boolean buried = node.solid;
        for (node = root; buried && !node.leaf; node = node.distance(ball) < 0 ? node.negative : node.positive) {
            buried = node.isReachedBy(ball);
        }
        return buried;
    }

    private static void number(PhysicsNode node, List<Polygon> polygons, Map<Polygon, Integer> numbers) {
        if (!node.isLeaf()) {
            number(node.positive(), polygons, numbers);
            number(node.negative(), polygons, numbers);
        }
        for (Polygon polygon : node.polygons()) {
            if (numbers.putIfAbsent(polygon, polygons.size()) == null) {
                polygons.add(polygon);
            }
        }
    }

    /** A {@link PhysicsNode}, with its numbers in one place. */
    static final class Node {
        final boolean leaf;
        final boolean solid;
        final Node positive;
        final Node negative;
        final Polygon[] polygons;

        /** The set of all polygons at or under it. */
        final long under;

        private final double normalX;
        private final double normalY;
        private final double normalZ;
        private final double d;
        private final float centreX;
        private final float centreY;
        private final float centreZ;
        private final float radius;

        private Node(PhysicsNode source, PolygonIndex index, Map<Polygon, Integer> numbers) {
            leaf = source.isLeaf();
            solid = source.isSolid();
            positive = leaf ? this : new Node(source.positive(), index, numbers);
            negative = leaf ? this : new Node(source.negative(), index, numbers);
            polygons = source.polygons().toArray(new Polygon[0]);
            long set = leaf ? 0 : positive.under | negative.under;
            for (Polygon polygon : polygons) {
                set |= index.setOf(numbers.getOrDefault(polygon, 0));
            }
            under = set;
            normalX = source.plane().x();
            normalY = source.plane().y();
            normalZ = source.plane().z();
            d = source.plane().d();
            centreX = source.bounds().x();
            centreY = source.bounds().y();
            centreZ = source.bounds().z();
            radius = source.bounds().radius();
        }

        double distance(Vec point) {
            return normalX * point.x + normalY * point.y + normalZ * point.z + d;
        }

        boolean isReachedBy(Ball ball) {
            double dx = ball.x - centreX;
            double dy = ball.y - centreY;
            double dz = ball.z - centreZ;
            double reach = ball.radius + radius;
            return dx * dx + dy * dy + dz * dz - reach * reach < EPSILON;
        }
    }
}
