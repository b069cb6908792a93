package ac.motion.api.query;

import ac.motion.api.asset.Setup;
import ac.motion.api.space.CellId;
import ac.motion.api.space.PositionView;
import org.joml.Vector3fc;

/** The queries of a scene that knows no geometry. */
enum NoQueries implements Queries {
    INSTANCE;

    @Override
    public QueryAnswer sweepSphere(
            PositionView from, Vector3fc path, float radius, QueryFilter filter, QueryResult result) {
        return nowhere(from, result);
    }

    @Override
    public QueryAnswer lineOfSight(PositionView from, PositionView to, QueryFilter filter) {
        return QueryAnswer.NO_GEOMETRY;
    }

    @Override
    public QueryAnswer groundBelow(PositionView from, float depth, QueryFilter filter, QueryResult result) {
        return nowhere(from, result);
    }

    @Override
    public int cellAt(PositionView point) {
        return CellId.NOWHERE;
    }

    @Override
    public QueryAnswer findRoom(
            Setup shape, float scale, PositionView at, boolean slide, QueryFilter filter, QueryResult result) {
        return nowhere(at, result);
    }

    static WalkOutcome nowhere(PositionView at, WalkResult result) {
        result.pose().set(at);
        result.setObstruction(Obstruction.NONE, 0, 0, 0, 0);
        return result.set(WalkOutcome.NO_GEOMETRY, 0);
    }

    private static QueryAnswer nowhere(PositionView at, QueryResult result) {
        result.set(QueryAnswer.NO_GEOMETRY, 0);
        result.pose().set(at);
        return QueryAnswer.NO_GEOMETRY;
    }
}
