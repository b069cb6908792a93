package ac.motion.collision.internal.sweep;

import ac.motion.api.asset.Setup;
import ac.motion.api.asset.Sphere;
import ac.motion.api.space.FrameView;
import ac.motion.collision.internal.geometry.Ball;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A mover's two spheres and its step heights, scaled, in its own axes. */
final class Figure {
    private static final double STAND_IN_RADIUS = 0.1;

    /** A smaller sphere is swept at this radius, in metres. It would need too many steps, or else skip polygons. */
    private static final double LEAST_RADIUS = 0.01;

    final Ball foot = new Ball();

    /** The same as the foot, if there is only one sphere. */
    final Ball head = new Ball();

    private @Nullable Setup setup;
    private float scale;
    private boolean hasHead;
    private boolean onAxis;
    private double stepUp;
    private double stepDown;
    private double widestRadius;

    @SuppressWarnings("ReferenceEquality") // Only a cache depends on it.
    void set(Setup shape, float size) {
        if (shape != setup || size != scale) {
            setup = shape;
            scale = size;
            measure(shape, size);
        }
    }

    /** The foot's radius, which sets the length of a step. */
    double radius() {
        return foot.radius;
    }

    double widestRadius() {
        return widestRadius;
    }

    /** How far from the origin it can reach at any tilt. */
    double fullReach() {
        return widestRadius + Math.sqrt(Math.max(foot.lengthSquared(), head.lengthSquared()));
    }

    boolean hasHead() {
        return hasHead;
    }

    /** Whether the spheres stay where they are while it turns from one rotation to another. */
    boolean isSteady(FrameView from, FrameView to) {
        return onAxis && from.qx() == 0 && from.qy() == 0 && to.qx() == 0 && to.qy() == 0;
    }

    double stepUp() {
        return stepUp;
    }

    double stepDown() {
        return stepDown;
    }

    /** The length of each probe in a search for ground that is up to {@code depth} below. */
    double probeLength(double depth) {
        if (depth <= 2 * foot.radius) {
            return depth;
        }
        return hasHead ? depth / 2 : foot.radius / 2;
    }

    int probeCount(double depth) {
        return hasHead && depth > 2 * foot.radius ? 2 : 1;
    }

    private void measure(Setup shape, double size) {
        List<Sphere> spheres = shape.spheres();
        hasHead = spheres.size() > 1;
        if (spheres.isEmpty()) {
            foot.set(0, 0, STAND_IN_RADIUS);
            foot.radius = STAND_IN_RADIUS;
            head.set(foot, STAND_IN_RADIUS);
        } else {
            copy(spheres.get(0), size, foot);
            copy(spheres.get(hasHead ? 1 : 0), size, head);
        }
        onAxis = foot.x == 0 && foot.y == 0 && head.x == 0 && head.y == 0;
        widestRadius = Math.max(foot.radius, head.radius);
        stepUp = shape.stepUpHeight() * size;
        stepDown = shape.stepDownHeight() * size;
    }

    private static void copy(Sphere sphere, double size, Ball dest) {
        dest.set(sphere.x(), sphere.y(), sphere.z()).scale(size);
        dest.radius = Math.max(sphere.radius() * size, LEAST_RADIUS);
        // Its lowest point stays where it is.
        dest.z += dest.radius - sphere.radius() * size;
    }
}
