package ac.motion.api.internal.navigate;

import ac.motion.api.asset.GeometrySource;
import ac.motion.api.collision.Mover;
import ac.motion.api.navigation.RouteRequest;
import ac.motion.api.query.Obstruction;
import ac.motion.api.query.Queries;
import ac.motion.api.query.QueryAnswer;
import ac.motion.api.query.QueryFilter;
import ac.motion.api.query.QueryResult;
import ac.motion.api.query.WalkOutcome;
import ac.motion.api.query.WalkResult;
import ac.motion.api.space.Angles;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Pose;
import ac.motion.api.space.PositionView;
import ac.motion.api.spi.RouteContext;
import ac.motion.api.spi.SteeringContext;

/** The ground and its barriers, as a route finder and a navigating body ask about them. */
final class Terrain implements RouteContext {
    /** Ground is looked for from this far over a place to this far under it, in metres. */
    private static final float HEADROOM = 0.5f;

    private static final float DEPTH = 1000;
    private static final float TOLERANCE = 0.05f;

    final Barriers barriers = new Barriers();
    private final Queries queries;
    private final GeometrySource geometry;
    private final QueryResult found = new QueryResult();
    private final WalkResult walked = new WalkResult();
    private final Pose scratch = new Pose();

    Terrain(Queries queries, GeometrySource geometry) {
        this.queries = queries;
        this.geometry = geometry;
    }

    @Override
    public Queries queries() {
        return queries;
    }

    @Override
    public GeometrySource geometry() {
        return geometry;
    }

    @Override
    public QueryFilter barriers() {
        return barriers;
    }

    @Override
    public long barriersNear(PositionView centre, float metres) {
        return barriers.near(centre.worldX(), centre.worldY(), metres);
    }

    /** The rock round a dungeon counts: it is known that nobody can stand there. */
    boolean hasGeometry(PositionView place) {
        return queries.cellAt(place) != CellId.NOWHERE
                || (CellId.isInterior(place.cell()) && geometry.interior(place.cell()) != null);
    }

    /** Whether a cell is an indoor one that the game files lack, though they have its landblock. */
    boolean isNoSuchCell(int cell) {
        return CellId.isInterior(cell) && geometry.interior(cell) == null && geometry.landblock(cell) != null;
    }

    /** Where a body would come to stand at or under a place, or else the place itself. The view lasts until the next call. */
    PositionView onGround(PositionView place, Mover walker) {
        scratch.set(place).translate(0, 0, TOLERANCE);
        QueryAnswer room =
                queries.findRoom(walker.shape(), walker.scale(), scratch, false, QueryFilter.NO_BODIES, found);
        if (room == QueryAnswer.CLEAR && found.normal().z() > 0 && Levels.distance(place, found.pose()) <= TOLERANCE) {
            return found.pose();
        }
        scratch.set(place).translate(0, 0, HEADROOM);
        return queries.groundBelow(scratch, DEPTH, barriers, found) == QueryAnswer.HIT ? found.pose() : place;
    }

    /** A place itself or, if a body there would overlap a wall or a prop, the nearest where it would not. The view is as brief. */
    PositionView withRoom(PositionView place, Mover walker) {
        boolean moves = queries.findRoom(walker.shape(), walker.scale(), place, true, QueryFilter.NO_BODIES, found)
                        == QueryAnswer.CLEAR
                && Levels.distance(place, found.pose()) > TOLERANCE;
        return moves ? found.pose() : place;
    }

    /** Whether a body can walk straight to a place, once the creatures have moved. */
    boolean canWalk(Mover body, PositionView from, PositionView to) {
        queries.walkStraight(body, from, to, TOLERANCE, barriers, walked);
        return Levels.wasFree(walked);
    }

    /** The same, and the walk ends on the goal's own floor. */
    boolean canReach(RouteRequest request) {
        return canWalk(request.walker(), request.from(), request.to()) && walked.outcome() == WalkOutcome.ARRIVED;
    }

    /** The creature that was in the way of the latest trial, or 0. */
    int creatureMet() {
        return walked.obstruction() == Obstruction.CREATURE ? walked.entityId() : 0;
    }

    /** Whether a body can take a step on a heading now, with everybody where they are. */
    boolean canStep(SteeringContext body, float heading, float metres) {
        double radians = Math.toRadians(heading);
        scratch.set(body.position())
                .translate((float) (metres * Angles.sin(radians)), (float) (metres * Angles.cos(radians)), 0);
        queries.walkStraight(body.mover(), body.position(), scratch, TOLERANCE, QueryFilter.SOLID_BODIES, walked);
        return Levels.wasFree(walked);
    }
}
