package ac.motion.nav;

/**
 * Chooses how finely a search looks. Its points are on square lattices whose spacings are powers of two, in metres, so
 * that different searches try the same legs.
 */
final class Lattice {
    private static final double FINEST = 0.5;

    /** The finest spacing within {@link #NEAR} metres of where a search starts, or is trying to get to. */
    private static final double FINEST_NEAR_AN_END = 0.25;

    private static final double NEAR = 3;

    private static final double INDOORS = 2;
    private static final double FINEST_IN_THE_OPEN = 1;
    private static final double COARSEST = 16;

    /** In the open, a way of any length has about this many legs before it is straightened. */
    private static final double LEGS_IN_A_WAY = 12;

    private Lattice() {}

    /** The spacing where nothing is in the way, for a way of about the given length. */
    static double usualSpacing(Foothold at, double length) {
        double wanted = Math.max(FINEST_IN_THE_OPEN, Math.min(COARSEST, length / LEGS_IN_A_WAY));
        return at.isIndoors() ? INDOORS : Math.scalb(1.0, Math.getExponent(wanted));
    }

    /**
     * How many metres a look at this spacing must be able to save, to be worth its work. Without that, a long search would
     * feel its way round every tree that it passes. Indoors, any look comes after the ways by the porches.
     */
    static double reluctance(Foothold at, double spacing, double length) {
        if (at.isIndoors()) {
            return 4 + 4 / (spacing * spacing);
        }
        double fineness = usualSpacing(at, length) / spacing;
        return (fineness > 2 ? 0.02 * length * fineness : 0) + (spacing < 1 ? 4 / (spacing * spacing) : 0);
    }

    static double finestAt(double metresFromAnEnd) {
        return metresFromAnEnd <= NEAR ? FINEST_NEAR_AN_END : FINEST;
    }

    /** The coordinate of the lattice line that is so many lines from the nearest one. */
    static double line(double coordinate, double spacing, int offset) {
        return (Math.rint(coordinate / spacing) + offset) * spacing;
    }
}
