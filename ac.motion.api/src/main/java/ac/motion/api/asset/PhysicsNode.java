package ac.motion.api.asset;

import java.util.List;
import java.util.Objects;

/**
 * A node of the tree that sorts a mesh's polygons for collision: a leaf with polygons, or a plane with a child on each
 * side. A tree is its root. Retail: {@code BSPNODE}.
 */
public final class PhysicsNode {
    /** The most levels that a tree can have, so that a search may recurse. */
    public static final int MAX_DEPTH = 512;

    private static final Plane NO_PLANE = Plane.of(0, 0, 1, 0);

    /** The leaf that is empty space. */
    public static final PhysicsNode EMPTY = leaf(Sphere.of(0, 0, 0, 0), false, List.of());

    private final Sphere bounds;
    private final Plane plane;
    private final PhysicsNode positive;
    private final PhysicsNode negative;
    private final boolean solid;
    private final List<Polygon> polygons;
    private final int depth;

    private PhysicsNode(Sphere bounds, boolean solid, List<Polygon> polygons) {
        this.bounds = Objects.requireNonNull(bounds);
        this.plane = NO_PLANE;
        this.positive = this;
        this.negative = this;
        this.solid = solid;
        this.polygons = List.copyOf(polygons);
        this.depth = 1;
    }

    private PhysicsNode(Sphere bounds, Plane plane, PhysicsNode positive, PhysicsNode negative) {
        this.bounds = Objects.requireNonNull(bounds);
        this.plane = Objects.requireNonNull(plane);
        this.positive = positive;
        this.negative = negative;
        this.solid = false;
        this.polygons = List.of();
        this.depth = Checks.between("the tree's depth", 1 + Math.max(positive.depth, negative.depth), 1, MAX_DEPTH);
    }

    /** A leaf. One without polygons is empty space, whatever {@code solid} says. */
    public static PhysicsNode leaf(Sphere bounds, boolean solid, List<Polygon> polygons) {
        return new PhysicsNode(bounds, solid && !polygons.isEmpty(), polygons);
    }

    /** An inner node. Give {@link #EMPTY} for a side with nothing on it. */
    public static PhysicsNode split(Sphere bounds, Plane plane, PhysicsNode positive, PhysicsNode negative) {
        return new PhysicsNode(bounds, plane, positive, negative);
    }

    /** Whether the node has no children. */
    public boolean isLeaf() {
        return depth == 1;
    }

    /** A sphere around all polygons at or below this node. It means nothing for a leaf without polygons. */
    public Sphere bounds() {
        return bounds;
    }

    /** An inner node's plane, whose positive side is toward open space. It means nothing for a leaf. */
    public Plane plane() {
        return plane;
    }

    /** The child on the plane's positive side. A leaf gives itself. */
    public PhysicsNode positive() {
        return positive;
    }

    /** The child on the plane's negative side. A leaf gives itself. */
    public PhysicsNode negative() {
        return negative;
    }

    /** Whether this is a leaf that has polygons and lies inside the mesh. */
    public boolean isSolid() {
        return solid;
    }

    /** A leaf's polygons, in the order that they are tested; none for an inner node. */
    public List<Polygon> polygons() {
        return polygons;
    }
}
