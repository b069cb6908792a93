package ac.motion.api.body;

/** The bits of the physics state, which the server owns. Bits that have no effect on motion have no constant. */
public final class PhysicsState {
    /** Never moves; others meet it as scenery. */
    public static final int STATIC = 0x1;

    /** Others pass through it. */
    public static final int ETHEREAL = 0x4;

    /** Its collisions are reported. */
    public static final int REPORT_COLLISIONS = 0x8;

    /** Others do not report hitting it. */
    public static final int IGNORE_COLLISIONS = 0x10;

    /** Is not drawn. */
    public static final int NO_DRAW = 0x20;

    /** Is swept as a missile. */
    public static final int MISSILE = 0x40;

    /** Faces the way that it moves. */
    public static final int ALIGN_PATH = 0x100;

    /** Is cleared together with {@link #MISSILE}. */
    public static final int PATH_CLIPPED = 0x200;

    /** Falls. */
    public static final int GRAVITY = 0x400;

    /** Is in portal space: its animation and velocity are suspended. */
    public static final int HIDDEN = 0x4000;

    /** Others collide with its polygons. */
    public static final int HAS_PHYSICS_BSP = 0x10000;

    /** Stops dead where it would bounce. */
    public static final int INELASTIC = 0x20000;

    /** Hitting it counts as hitting the environment. */
    public static final int REPORT_AS_ENVIRONMENT = 0x200000;

    /** Slides along a precipice instead of walking off it. */
    public static final int EDGE_SLIDE = 0x400000;

    /** Keeps gravity on the ground, has its own friction, and faces its velocity. */
    public static final int SLEDDING = 0x800000;

    /** Is not ticked. */
    public static final int FROZEN = 0x1000000;

    /** A creature: it falls, keeps off precipices and reports its collisions. */
    public static final int DEFAULT = 0x400C08;

    private PhysicsState() {}
}
