package ac.motion.api.internal.navigate;

import ac.motion.api.asset.Cylinder;
import ac.motion.api.asset.PhysicsNode;
import ac.motion.api.asset.Setup;
import ac.motion.api.asset.Sphere;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Trait;
import ac.motion.api.collision.Obstacle;
import ac.motion.api.query.QueryFilter;
import ac.motion.api.space.Frame;
import ac.motion.api.space.FrameView;
import ac.motion.api.space.PositionView;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Where the entities that routes go round are, such as closed doors. It is worked out from the bodies before each use, so
 * it is no part of a world's state.
 */
final class Barriers implements QueryFilter {
    private static final long MIXER = 0x9E3779B97F4A7C15L;

    private final List<Obstacle> found = new ArrayList<>();

    /** From west to east. */
    private final List<Barrier> known = new ArrayList<>();

    private final Frame part = new Frame();
    private long fingerprintOfAll;
    private double widest;

    /** A creature that has spheres can walk away, unless it is met by its polygons, as a door is. */
    @Override
    public boolean includes(Obstacle body) {
        Setup setup = body.setup();
        return setup != null
                && QueryFilter.SOLID_BODIES.includes(body)
                && (!body.has(Trait.CREATURE)
                        || setup.spheres().isEmpty()
                        || (body.physicsState() & (PhysicsState.STATIC | PhysicsState.HAS_PHYSICS_BSP)) != 0);
    }

    /** Takes in one of the world's placed bodies. After the last, call {@link #settle()}. */
    void offer(Obstacle body) {
        if (includes(body)) {
            found.add(body);
        }
    }

    /** Makes the bodies offered since the last call the present ones. It allocates only if they have changed. */
    void settle() {
        long all = 0;
        for (int i = 0; i < found.size(); i++) {
            all += fingerprint(found.get(i));
        }
        if (all != fingerprintOfAll) {
            fingerprintOfAll = all;
            known.clear();
            widest = 0;
            for (Obstacle body : found) {
                PositionView at = body.position();
                double reach = reach(body);
                widest = Math.max(widest, reach);
                known.add(new Barrier(at.worldX(), at.worldY(), reach, fingerprint(body)));
            }
            known.sort(Comparator.comparingDouble(Barrier::x));
        }
        found.clear();
    }

    /** The sum of the fingerprints of those that may reach into a circle. */
    long near(double x, double y, double radius) {
        long sum = 0;
        for (int i = firstEastOf(x - radius - widest); i < known.size(); i++) {
            Barrier barrier = known.get(i);
            double east = barrier.x() - x;
            double north = barrier.y() - y;
            if (east > radius + widest) {
                break;
            }
            if (east * east + north * north <= (radius + barrier.reach()) * (radius + barrier.reach())) {
                sum += barrier.fingerprint();
            }
        }
        return sum;
    }

    private int firstEastOf(double x) {
        int low = 0;
        int high = known.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (known.get(middle).x() < x) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private long fingerprint(Obstacle body) {
        Setup shape = body.shape();
        long hash = mix(
                mix(mix(mix(1, body.id()), shape.id()), body.physicsState()),
                body.position().cell());
        hash = mix(mix(hash, Float.floatToIntBits(body.scale())), body.position());
        for (int i = 0; shape.hasPhysicsTree() && i < shape.partCount(); i++) {
            hash = mix(hash, body.partFrame(i, part));
        }
        return hash;
    }

    /** How far from its origin any of its shapes can be, in metres. */
    private double reach(Obstacle body) {
        Setup shape = body.shape();
        double reach = 0;
        for (Sphere sphere : shape.spheres()) {
            reach = Math.max(reach, reach(sphere));
        }
        for (Cylinder cylinder : shape.cylinders()) {
            reach = Math.max(reach, length(cylinder.x(), cylinder.y(), cylinder.z()) + cylinder.radius());
        }
        for (int i = 0; i < shape.partCount(); i++) {
            PhysicsNode tree = shape.part(i).physicsTree();
            if (tree != null) {
                body.partFrame(i, part);
                double ofPart = reach(tree.bounds()) * shape.partScale(i).z();
                reach = Math.max(reach, length(part.x(), part.y(), part.z()) + ofPart);
            }
        }
        return reach * body.scale();
    }

    private static double reach(Sphere sphere) {
        return length(sphere.x(), sphere.y(), sphere.z()) + sphere.radius();
    }

    private static double length(double x, double y, double z) {
        return Math.sqrt(x * x + y * y + z * z);
    }

    private static long mix(long hash, FrameView frame) {
        long origin = mix(mix(hash, bits(frame.x(), frame.y())), Float.floatToIntBits(frame.z()));
        return mix(mix(origin, bits(frame.qw(), frame.qx())), bits(frame.qy(), frame.qz()));
    }

    private static long bits(float high, float low) {
        return ((long) Float.floatToIntBits(high) << 32) ^ Float.floatToIntBits(low);
    }

    private static long mix(long hash, long value) {
        long mixed = (hash ^ value) * MIXER;
        return mixed ^ (mixed >>> 29);
    }

    private record Barrier(double x, double y, double reach, long fingerprint) {}
}
