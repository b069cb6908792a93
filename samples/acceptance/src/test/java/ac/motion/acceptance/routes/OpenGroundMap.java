package ac.motion.acceptance.routes;

import ac.motion.api.asset.Sphere;
import ac.motion.api.collision.Mover;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector2d;

/**
 * The shortest ways among the fixture's tall props, from their published sizes alone: a visibility graph round each prop,
 * grown by the body's radius.
 */
final class OpenGroundMap {
    /** The three walls, the pillar and the boulder. Each is too high for any of the bodies to climb. */
    static final List<Vector2d> CENTRES = List.of(
            new Vector2d(60, 108),
            new Vector2d(60, 132),
            new Vector2d(72, 156),
            new Vector2d(84, 60),
            new Vector2d(84, 108));

    private static final int POINTS_ROUND_A_CORNER = 24;

    private final List<Prop> props = new ArrayList<>();
    private final List<Vector2d> corners = new ArrayList<>();

    OpenGroundMap(Mover body) {
        double radius = body.shape().spheres().get(0).radius() * body.scale();
        addWall(CENTRES.get(0), 0, radius);
        addWall(CENTRES.get(1), Math.PI / 4, radius);
        addWall(CENTRES.get(2), 0, radius);
        props.add(new Prop(List.of(CENTRES.get(3)), 0.75 + radius));
        double boulder = 0;
        for (Sphere sphere : body.shape().spheres()) {
            double rise = 1 - sphere.z() * body.scale();
            boulder = Math.max(boulder, Math.sqrt(Math.max(0, (1 + radius) * (1 + radius) - rise * rise)));
        }
        props.add(new Prop(List.of(CENTRES.get(4)), boulder));
        for (Prop prop : props) {
            double around = prop.radius() / Math.cos(Math.PI / POINTS_ROUND_A_CORNER);
            for (Vector2d corner : prop.outline()) {
                for (int i = 0; i < POINTS_ROUND_A_CORNER; i++) {
                    double angle = 2 * Math.PI * i / POINTS_ROUND_A_CORNER;
                    corners.add(new Vector2d(Math.cos(angle), Math.sin(angle))
                            .mul(around)
                            .add(corner));
                }
            }
        }
        corners.removeIf(corner -> !isFree(corner, corner));
    }

    /** Infinity if either end is inside a prop. */
    double shortest(Vector2d from, Vector2d to) {
        List<Vector2d> points = new ArrayList<>(List.of(from, to));
        corners.stream().filter(corner -> corner.distance(from) < 25).forEach(points::add);
        double[] length = new double[points.size()];
        boolean[] done = new boolean[points.size()];
        Arrays.fill(length, 1, length.length, Double.POSITIVE_INFINITY);
        for (int nearest = 0; nearest != 1; ) {
            done[nearest] = true;
            int next = 1;
            for (int i = 1; i < points.size(); i++) {
                double via = length[nearest] + points.get(nearest).distance(points.get(i));
                if (via < length[i] && isFree(points.get(nearest), points.get(i))) {
                    length[i] = via;
                }
                next = !done[i] && length[i] < length[next] ? i : next;
            }
            nearest = next;
        }
        return length[1];
    }

    boolean isFree(Vector2d a, Vector2d b) {
        return props.stream().allMatch(prop -> prop.isFarFrom(a, b) || prop.distanceTo(a, b) >= prop.radius() - 1e-3);
    }

    private void addWall(Vector2d centre, double yaw, double radius) {
        Vector2d along = new Vector2d(Math.cos(yaw), Math.sin(yaw));
        Vector2d across = new Vector2d(-along.y, along.x);
        List<Vector2d> outline = new ArrayList<>();
        for (int[] side : new int[][] {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}) {
            outline.add(new Vector2d(centre).fma(6 * side[0], along).fma(0.25 * side[1], across));
        }
        props.add(new Prop(outline, radius));
    }

    private record Prop(List<Vector2d> outline, double radius) {
        /** No prop is more than 13 m across. */
        boolean isFarFrom(Vector2d a, Vector2d b) {
            return gap(outline.get(0), a, b) > 13 + radius;
        }

        double distanceTo(Vector2d a, Vector2d b) {
            double least = Double.POSITIVE_INFINITY;
            for (int i = 0; i < outline.size(); i++) {
                Vector2d c = outline.get(i);
                Vector2d d = outline.get((i + 1) % outline.size());
                if (side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0) {
                    return 0;
                }
                least = Math.min(least, Math.min(gap(c, a, b), Math.min(gap(a, c, d), gap(b, c, d))));
            }
            return least;
        }

        private static double side(Vector2d a, Vector2d b, Vector2d point) {
            return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
        }

        private static double gap(Vector2d point, Vector2d a, Vector2d b) {
            Vector2d line = new Vector2d(b).sub(a);
            double share = a.equals(b) ? 0 : new Vector2d(point).sub(a).dot(line) / line.lengthSquared();
            return point.distance(line.mul(Math.max(0, Math.min(1, share))).add(a));
        }
    }
}
