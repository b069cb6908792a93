package ac.motion.api.space;

/** Trigonometry that gives the same bits on every JVM, allocates nothing and makes no native call for a sine. */
public final class Angles {
    private static final double QUARTER_TURN = Math.PI / 2;

    private Angles() {}

    /** The sine of an angle in radians, good to about 1e-12 for angles of a few turns. */
    public static double sin(double radians) {
        return shiftedSine(radians, 0);
    }

    /** The cosine of an angle in radians, good to about 1e-12 for angles of a few turns. */
    public static double cos(double radians) {
        return shiftedSine(radians, 1);
    }

    /** The heading of a level direction, from 0 up to 360, or 0 if it is too short to have one. */
    public static float heading(double east, double north) {
        if (east * east + north * north < Frame.EPSILON * Frame.EPSILON) {
            return 0;
        }
        return normalize(Math.toDegrees(StrictMath.atan2(east, north)));
    }

    /** The same heading, from 0 up to but not including 360. */
    public static float normalize(double degrees) {
        float wrapped = (float) (degrees - 360 * Math.floor(degrees / 360));
        return wrapped >= 360 ? 0 : wrapped;
    }

    /** The shortest turn from one heading to another, in degrees from -180 to 180. Positive is to the right. */
    public static float turn(double from, double to) {
        double difference = to - from;
        return (float) (difference - 360 * Math.rint(difference / 360));
    }

    private static double shiftedSine(double radians, int quarterTurns) {
        double quarters = Math.rint(radians * (1 / QUARTER_TURN));
        double x = radians - quarters * QUARTER_TURN;
        long quadrant = (long) quarters + quarterTurns;
        double value = (quadrant & 1) == 0 ? sineSeries(x) : cosineSeries(x);
        return (quadrant & 2) == 0 ? value : -value;
    }

    private static double sineSeries(double x) {
        double s = x * x;
        double tail = 1.0 / 362_880 + s * (-1.0 / 39_916_800 + s * (1.0 / 6_227_020_800L));
        return x + x * s * (-1.0 / 6 + s * (1.0 / 120 + s * (-1.0 / 5040 + s * tail)));
    }

    private static double cosineSeries(double x) {
        double s = x * x;
        double tail = 1.0 / 40_320 + s * (-1.0 / 3_628_800 + s * (1.0 / 479_001_600));
        return 1 + s * (-0.5 + s * (1.0 / 24 + s * (-1.0 / 720 + s * tail)));
    }
}
