package ac.motion.dat.internal.asset;

import ac.motion.api.asset.PhysicsNode;
import ac.motion.api.asset.Polygon;
import ac.motion.api.asset.Sphere;
import ac.motion.dat.internal.record.BspNode;
import ac.motion.dat.internal.record.Floats;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes physics trees and polygons of stored nodes and vertex indices. */
final class PhysicsTrees {
    private PhysicsTrees() {}

    static PhysicsNode of(BspNode root, List<List<Integer>> stored, List<Floats> vertices, Pieces pieces) {
        List<Optional<Polygon>> polygons = new ArrayList<>();
        for (List<Integer> corners : stored) {
            int index = polygons.size();
            polygons.add(pieces.orElse(
                    () -> "physics polygon " + index, () -> Optional.of(polygon(corners, vertices)), Optional.empty()));
        }
        return nodeOrEmpty(root, polygons, pieces);
    }

    static Polygon polygon(List<Integer> corners, List<Floats> vertices) {
        float[] coordinates = new float[3 * corners.size()];
        for (int i = 0; i < coordinates.length; i++) {
            coordinates[i] = vertices.get(corners.get(i / 3)).get(i % 3);
        }
        return Polygon.of(coordinates);
    }

    static boolean isEmpty(PhysicsNode node) {
        return node.isLeaf() && node.polygons().isEmpty();
    }

    private static PhysicsNode nodeOrEmpty(@Nullable BspNode stored, List<Optional<Polygon>> polygons, Pieces pieces) {
        return stored == null
                ? PhysicsNode.EMPTY
                : pieces.orElse(
                        () -> "a branch of the physics tree", () -> node(stored, polygons, pieces), PhysicsNode.EMPTY);
    }

    private static PhysicsNode node(BspNode stored, List<Optional<Polygon>> polygons, Pieces pieces) {
        Floats plane = stored.plane();
        Floats sphere = stored.sphere();
        if (plane == null) {
            // The sphere of a leaf without polygons is uninitialised memory.
            return sphere == null || stored.polygons().isEmpty()
                    ? PhysicsNode.EMPTY
                    : PhysicsNode.leaf(
                            sphere.toSphere(),
                            !Objects.equals(stored.solid(), 0),
                            stored.polygons().stream()
                                    .flatMap(index -> polygons.get(index).stream())
                                    .toList());
        }
        PhysicsNode positive = nodeOrEmpty(stored.positive(), polygons, pieces);
        PhysicsNode negative = nodeOrEmpty(stored.negative(), polygons, pieces);
        if (isEmpty(positive) && isEmpty(negative)) {
            return PhysicsNode.EMPTY;
        }
        Sphere bounds = sphere != null ? sphere.toSphere() : around(positive, negative);
        return PhysicsNode.split(bounds, plane.toPlane(), positive, negative);
    }

    /** A portal node stores no sphere, so it gets one that holds its children's. */
    private static Sphere around(PhysicsNode positive, PhysicsNode negative) {
        if (isEmpty(positive) || isEmpty(negative)) {
            return (isEmpty(positive) ? negative : positive).bounds();
        }
        Sphere a = positive.bounds();
        Sphere b = negative.bounds();
        double x = (double) a.x() - b.x();
        double y = (double) a.y() - b.y();
        double z = (double) a.z() - b.z();
        float reach = (float) (Math.sqrt(x * x + y * y + z * z) + b.radius());
        return Sphere.of(a.x(), a.y(), a.z(), Math.max(a.radius(), reach));
    }
}
