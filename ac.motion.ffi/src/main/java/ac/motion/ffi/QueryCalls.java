package ac.motion.ffi;

import ac.motion.api.collision.Mover;
import ac.motion.api.entity.Entity;
import ac.motion.api.navigation.Route;
import ac.motion.api.query.Queries;
import ac.motion.api.query.QueryAnswer;
import ac.motion.api.query.QueryFilter;
import ac.motion.api.query.QueryResult;
import ac.motion.api.query.WalkOutcome;
import ac.motion.api.query.WalkResult;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Pose;
import ac.motion.api.space.Position;
import ac.motion.api.space.PositionView;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The header's questions about geometry, neighbours and routes. */
final class QueryCalls {
    private static final int DEF_BYTES = 56;
    private static final int ANSWER_BYTES = 44;
    private static final int ROUTE_BYTES = 16;
    private static final float DEFAULT_DEPTH = 1000;

    /** {@code acm_query_kind}, in the order of its numbers. */
    enum Question {
        SWEEP,
        SIGHT,
        GROUND,
        CELL,
        ROOM,
        WALK
    }

    private static final List<Question> QUESTIONS = List.of(Question.values());

    private QueryCalls() {}

    static void query(HostedWorld hosted, ForeignCall call) {
        ByteBuffer def = call.definition(DEF_BYTES);
        Question question = HeaderCodes.decode(QUESTIONS, "kind", def.getInt());
        Position from = ValueStructs.GivenPoint.read(def).position();
        ValueStructs.GivenPoint to = ValueStructs.GivenPoint.read(def);
        float radius = def.getFloat();
        float depth = ValueStructs.or(def.getFloat(), DEFAULT_DEPTH);
        QueryFilter bodies = HeaderCodes.decode(HeaderCodes.FILTERS, "filter", def.getInt());
        int asker = def.getInt();
        QueryFilter filter = asker == 0 ? bodies : bodies.except(asker);
        long answer = call.fieldsOf("answer", ANSWER_BYTES);

        Queries queries = hosted.world().queries();
        if (question == Question.WALK) {
            WalkResult walk = new WalkResult();
            WalkOutcome outcome = queries.walk(hosted.entity(asker).mover(), from, to.position(), radius, filter, walk);
            call.give(
                    answer,
                    putAnswer(
                            call.result().putInt(HeaderCodes.WALKS.indexOf(outcome)),
                            walk.pose(),
                            walk.distance(),
                            walk.normal(),
                            walk.entityId()));
            return;
        }
        QueryResult result = new QueryResult();
        QueryAnswer found = switch (question) {
            case SWEEP ->
                queries.sweepSphere(from, from.offsetTo(to.position(), new Vector3f()), radius, filter, result);
            case SIGHT -> queries.lineOfSight(from, to.position(), filter);
            case GROUND -> queries.groundBelow(from, depth, filter, result);
            case CELL -> findCell(queries, from, result.pose());
            default -> findRoom(queries, hosted.entity(asker).mover(), from, filter, result);
        };
        call.give(
                answer,
                putAnswer(
                        call.result().putInt(HeaderCodes.ANSWERS.indexOf(found)),
                        result.pose(),
                        result.distance(),
                        result.normal(),
                        result.entityId()));
    }

    static void findNeighbours(HostedWorld hosted, ForeignCall call) {
        Position centre = ValueStructs.GivenPoint.take(call, "centre").position();
        List<Entity> neighbours = hosted.world().neighbours(centre, call.float32(), new ArrayList<>());
        ResultList ids = call.fixedList(Integer.BYTES);
        for (Entity neighbour : neighbours) {
            ids.add().putInt(neighbour.id());
        }
        ids.finish();
    }

    static void findRoute(HostedWorld hosted, ForeignCall call) {
        Entity walker = hosted.entity(call.int32());
        Position to = ValueStructs.GivenPoint.take(call, "to").position();
        long summary = call.fieldsOf("route", ROUTE_BYTES);
        ResultList waypoints = call.fixedList(ValueStructs.POINT_BYTES);
        if (!walker.isInWorld()) {
            throw new IllegalStateException("that entity is out of the world");
        }
        Route route = hosted.world().findRoute(walker, to);
        call.give(
                summary,
                call.result()
                        .putInt(HeaderCodes.ROUTES.indexOf(route.status()))
                        .putFloat(route.length())
                        .putInt(route.barrier()));
        for (Position waypoint : route.waypoints()) {
            ValueStructs.putPoint(waypoints.add(), waypoint);
        }
        waypoints.finish();
    }

    private static QueryAnswer findCell(Queries queries, Position point, Pose found) {
        int cell = queries.cellAt(point);
        if (cell == CellId.NOWHERE) {
            return QueryAnswer.NO_GEOMETRY;
        }
        found.set(point).rebase(cell);
        return QueryAnswer.CLEAR;
    }

    private static QueryAnswer findRoom(
            Queries queries, Mover body, Position at, QueryFilter filter, QueryResult result) {
        return queries.findRoom(body.shape(), body.scale(), at, true, filter, result);
    }

    private static ByteBuffer putAnswer(
            ByteBuffer out, PositionView end, float distance, Vector3fc normal, int entity) {
        ValueStructs.putPoint(out, end);
        ValueStructs.putVector(out.putFloat(distance), normal);
        return out.putInt(entity);
    }
}
