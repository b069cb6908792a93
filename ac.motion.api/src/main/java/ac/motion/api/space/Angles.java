package ac.motion.api.space;

/** Trigonometry that gives the same bits on every JVM, allocates nothing and makes no native call for a sine. */
public final class Angles {
    private static final double QUARTER_TURN = Math.PI / 2;

    private static final double TAN_OF_AN_EIGHTH = 0.41421356237309503;

    /** More than the error of {@link #nearHeading}, in degrees. */
    private static final double HEADING_ERROR = 1e-10;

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
        if (east == 0 && north > 0) {
            return 0;
        }
        // StrictMath's arc tangent is a slow native call, and is needed only where the estimate may round the other
        // way.
        double near = nearHeading(east, north);
        return near < 359 && roundsAlike(near, HEADING_ERROR)
                ? (float) near
                : normalize(Math.toDegrees(StrictMath.atan2(east, north)));
    }

    /** The same heading, from 0 up to but not including 360. */
    public static float normalize(double degrees) {
        float wrapped = (float) (degrees > 0 && degrees < 359 ? degrees : degrees - 360 * Math.floor(degrees / 360));
        return wrapped >= 360 ? 0 : wrapped;
    }

    /** The shortest turn from one heading to another, in degrees from -180 to 180. Positive is to the right. */
    public static float turn(double from, double to) {
        double difference = to - from;
        return (float) (difference - 360 * Math.rint(difference / 360));
    }

    /** Whether every number within an error of a value rounds to the same float. */
    static boolean roundsAlike(double value, double error) {
        return (float) (value - error) == (float) (value + error);
    }

    private static double nearHeading(double east, double north) {
        double across = Math.abs(east);
        double along = Math.abs(north);
        double fromAxis = across <= along ? degreesOf(across, along) : 90 - degreesOf(along, across);
        double fromNorth = north < 0 ? 180 - fromAxis : fromAxis;
        return east < 0 ? 360 - fromNorth : fromNorth;
    }

    /** The angle of a slope from 0 to 1. It is measured from 0, 22.5 or 45 degrees, so that a short series will do. */
    private static double degreesOf(double rise, double run) {
        int eighths = rise < 0.2 * run ? 0 : rise < 0.67 * run ? 1 : 2;
        double from = eighths == 0 ? 0 : eighths == 1 ? TAN_OF_AN_EIGHTH : 1;
        double x = (rise - from * run) / (run + from * rise);
        double s = x * x;
        double head = 1 + s * (-1.0 / 3 + s * (1.0 / 5 + s * (-1.0 / 7)));
        double tail = 1.0 / 9 + s * (-1.0 / 11 + s * (1.0 / 13 + s * (-1.0 / 15)));
        return 22.5 * eighths + Math.toDegrees(x * (head + s * s * (s * s) * tail));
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
