package ac.motion.referee;

import ac.motion.api.asset.Setup;
import ac.motion.api.query.QueryAnswer;
import ac.motion.api.query.QueryFilter;
import ac.motion.api.query.QueryResult;
import ac.motion.api.space.Pose;
import ac.motion.api.space.PositionView;
import ac.motion.api.spi.ReportContext;
import org.joml.Vector3f;

/** Measures how far a player could drop from a place before anything bore it. */
final class Clearance {
    /** No jump is higher than this many metres, so the search ends there. */
    private static final float DEPTH = 25;

    /** The feet of a wader are up to 0.9 m under the surface, so the search starts this many metres above them. */
    private static final float HEAD_START = 0.92f;

    private final Pose start = new Pose();
    private final Vector3f down = new Vector3f(0, 0, -DEPTH - HEAD_START);
    private final QueryResult result = new QueryResult();
    private int player;
    private final QueryFilter others = body -> body.id() != player;

    /** In metres; NaN where there is no geometry. */
    double under(ReportContext body, PositionView place) {
        Setup shape = body.mover().shape();
        if (shape.spheres().isEmpty()) {
            return Double.NaN;
        }
        float radius = shape.spheres().get(0).radius() * body.scale();
        player = body.id();
        start.set(place).translate(0, 0, radius + HEAD_START);
        QueryAnswer answer = body.queries().sweepSphere(start, down, radius, others, result);
        return answer == QueryAnswer.NO_GEOMETRY ? Double.NaN : result.distance() - HEAD_START;
    }
}
