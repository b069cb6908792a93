package ac.motion.collision.internal.geometry;

/** The tolerance of the retail client's physics. */
public final class Tolerance {
    /** Is compared with lengths and with squared lengths alike, as retail does. */
    public static final double EPSILON = 0.0002;

    private Tolerance() {}
}
