package ac.motion.collision.internal.sweep;

/** A way down onto a floor, by a probe or a landing: how far it goes, and how much of that a floor may take back. */
final class Descent {
    /** The least z of a normal that can be landed on: a slope of 85 degrees. */
    static final double LANDING_Z = 0.0871557;

    /** How far a mover that is not on walkable ground steps up or down, in metres. */
    static final double SHORT_PROBE = 0.04;

    /** A floor may lift the mover a little above where its descent began. */
    private static final double LEAST_UNSPENT = -0.1;

    double length;

    /** The share of the descent that no floor has taken back. Retail: {@code walk_interp}. */
    double unspent;

    /** Only a face whose normal has a greater z than this is a floor. */
    double allowance;

    /** Whether a floor may leave so much of a descent, of which {@code before} was left. */
    static boolean allows(double before, double after) {
        return after >= LEAST_UNSPENT && after < before;
    }

    double afterLift(double lift) {
        return unspent - lift / length;
    }
}
