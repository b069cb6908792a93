package ac.motion.referee;

import ac.motion.api.asset.Setup;
import ac.motion.api.query.QueryAnswer;
import ac.motion.api.query.QueryFilter;
import ac.motion.api.query.QueryResult;
import ac.motion.api.space.Pose;
import ac.motion.api.space.PositionView;
import ac.motion.api.spi.ReportContext;
import org.joml.Vector3f;

/** Looks at what is around a place that a player claims. */
final class Clearance {
    /** No jump is higher than this many metres, so the search ends there. */
    private static final float DEPTH = 25;

    /** The feet of a wader are up to 0.9 m under the surface, so the search starts this many metres above them. */
    private static final float HEAD_START = 0.92f;

    /** A body can stand on the very rim of something, so it is swept this many times as wide. */
    private static final float RIM = 1.25f;

    /** The metres that are searched for something that a body could be caught on. */
    private static final float AROUND = 1.5f;

    /** A rim is looked for this many metres lower than the feet. */
    private static final float UNDERFOOT = 0.6f;

    private final Pose start = new Pose();
    private final Vector3f path = new Vector3f();
    private final QueryResult result = new QueryResult();
    private int player;
    private final QueryFilter others = body -> body.id() != player;

    /** How far the player could drop before anything bore it, in metres; NaN where there is no geometry. */
    double under(ReportContext body, PositionView place) {
        // A short sweep costs less, and is nearly always enough.
        QueryAnswer answer = sweep(body, place, HEAD_START, 0, 0, -2 * HEAD_START);
        if (answer == QueryAnswer.CLEAR) {
            answer = sweep(body, place, HEAD_START, 0, 0, -DEPTH - HEAD_START);
        }
        return answer == QueryAnswer.NO_GEOMETRY ? Double.NaN : result.distance() - HEAD_START;
    }

    /** Puts a result of {@link #under} into words. A place with nothing under it may as well be below the ground. */
    static String describe(double drop) {
        return drop < DEPTH - HEAD_START
                ? Evidence.of("%.1f m above the ground", drop)
                : "far above the ground or under it";
    }

    /**
     * Whether anything is beside the place, beside it and a little lower, or above it. A body that gets wedged, or lands
     * just off a rim, is given a floor in mid-air.
     */
    boolean isConfined(ReportContext body, PositionView place) {
        return isFlanked(body, place, 0)
                || isFlanked(body, place, -UNDERFOOT)
                || sweep(body, place, HEAD_START, 0, 0, AROUND) == QueryAnswer.HIT;
    }

    private boolean isFlanked(ReportContext body, PositionView place, float lift) {
        return sweep(body, place, lift, AROUND, 0, 0) == QueryAnswer.HIT
                || sweep(body, place, lift, -AROUND, 0, 0) == QueryAnswer.HIT
                || sweep(body, place, lift, 0, AROUND, 0) == QueryAnswer.HIT
                || sweep(body, place, lift, 0, -AROUND, 0) == QueryAnswer.HIT;
    }

    private QueryAnswer sweep(ReportContext body, PositionView place, float lift, float east, float north, float up) {
        Setup shape = body.mover().shape();
        if (shape.spheres().isEmpty()) {
            return QueryAnswer.NO_GEOMETRY;
        }
        float radius = RIM * shape.spheres().get(0).radius() * body.scale();
        player = body.id();
        start.set(place).translate(0, 0, radius + lift);
        return body.queries().sweepSphere(start, path.set(east, north, up), radius, others, result);
    }
}
