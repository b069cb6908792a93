package ac.motion.collision.internal.geometry;

/** The tolerance of the retail client's physics. */
public final class Tolerance {
    /** Is compared with lengths and with squared lengths alike, as retail does. */
    public static final double EPSILON = 0.0002;

    /** Less than that, but more than rounding: what a short cut allows for, in metres. */
    public static final double HAIR = EPSILON / 2;

    private Tolerance() {}
}
