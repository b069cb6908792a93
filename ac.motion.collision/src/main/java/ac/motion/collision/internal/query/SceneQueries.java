package ac.motion.collision.internal.query;

import ac.motion.api.asset.Setup;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Trait;
import ac.motion.api.collision.Footing;
import ac.motion.api.collision.Mover;
import ac.motion.api.collision.SweepResult;
import ac.motion.api.query.Queries;
import ac.motion.api.query.QueryAnswer;
import ac.motion.api.query.QueryFilter;
import ac.motion.api.query.QueryResult;
import ac.motion.api.query.WalkOutcome;
import ac.motion.api.query.WalkResult;
import ac.motion.api.space.CellId;
import ac.motion.api.space.PositionView;
import ac.motion.collision.internal.crowd.Crowd;
import ac.motion.collision.internal.geometry.Shift;
import ac.motion.collision.internal.geometry.Vec;
import ac.motion.collision.internal.land.Landscape;
import ac.motion.collision.internal.land.Locator;
import ac.motion.collision.internal.sweep.Sweeper;
import org.joml.Vector3fc;

/** Answers a host's questions from one scene. The world has checked the arguments. */
public final class SceneQueries implements Queries {
    /** A point that is this far into a surface still counts as on it, in metres. */
    private static final double SLACK = 0.01;

    private final Landscape landscape;
    private final Locator locator;
    private final Caster caster;
    private final Sweeper sweeper;
    private final TrialBody trial;
    private final Stranger stranger = new Stranger();
    private final SweepResult placement = new SweepResult();
    private final Vec start = new Vec();
    private final Vec direction = new Vec();

    public SceneQueries(Landscape landscape, Crowd crowd, Sweeper sweeper) {
        this.landscape = landscape;
        locator = new Locator(landscape);
        caster = new Caster(landscape, crowd);
        this.sweeper = sweeper;
        trial = new TrialBody(landscape, sweeper);
    }

    @Override
    public QueryAnswer sweepSphere(
            PositionView from, Vector3fc path, float radius, QueryFilter filter, QueryResult result) {
        if (!begin(from, 0, radius)) {
            return nowhere(from, result);
        }
        direction.set(path.x(), path.y(), path.z());
        return report(caster.cast(direction, takeLength(), filter, false), from, 0, result);
    }

    @Override
    public QueryAnswer lineOfSight(PositionView from, PositionView to, QueryFilter filter) {
        if (!begin(from, 0, 0)) {
            return QueryAnswer.NO_GEOMETRY;
        }
        direction.set(to.worldX() - from.worldX(), to.worldY() - from.worldY(), (double) to.z() - from.z());
        return caster.cast(direction, takeLength() - SLACK, filter, false);
    }

    @Override
    public QueryAnswer groundBelow(PositionView from, float depth, QueryFilter filter, QueryResult result) {
        if (!begin(from, SLACK, 0)) {
            return nowhere(from, result);
        }
        return report(caster.cast(direction.set(0, 0, -1), depth + SLACK, filter, true), from, SLACK, result);
    }

    @Override
    public int cellAt(PositionView point) {
        return locator.cellAt(point.cell(), start.set(point.x(), point.y(), point.z()));
    }

    @Override
    public QueryAnswer findRoom(
            Setup shape, float scale, PositionView at, boolean slide, QueryFilter filter, QueryResult result) {
        stranger.shape = shape;
        stranger.scale = scale;
        sweeper.setFilter(filter);
        sweeper.place(stranger, at, slide, placement);
        boolean inRock = CellId.isInterior(placement.pose().cell()) && landscape.room(at.cell()) != null;
        if (placement.status() == SweepResult.Status.NO_GEOMETRY && !inRock) {
            return nowhere(at, result);
        }
        boolean fits = placement.status() == SweepResult.Status.DONE;
        PositionView end = fits ? placement.pose() : at;
        result.set(fits ? QueryAnswer.CLEAR : QueryAnswer.HIT, at.distanceTo(end));
        result.pose().set(end);
        Footing footing = placement.footing();
        int inTheWay =
                !fits && placement.touchedCount() > 0 ? placement.touched(0).id() : 0;
        result.setSurface(footing.normalX(), footing.normalY(), footing.normalZ(), inTheWay, footing.isWater());
        return result.answer();
    }

    @Override
    public WalkOutcome walk(
            Mover walker, PositionView from, PositionView to, float tolerance, QueryFilter filter, WalkResult result) {
        return trial.walk(walker, from, to, tolerance, true, filter, result);
    }

    @Override
    public WalkOutcome walkStraight(
            Mover walker, PositionView from, PositionView to, float tolerance, QueryFilter filter, WalkResult result) {
        return trial.walk(walker, from, to, tolerance, false, filter, result);
    }

    @Override
    public WalkOutcome fly(
            Mover body, PositionView from, Vector3fc velocity, float seconds, QueryFilter filter, WalkResult result) {
        return trial.fly(body, from, velocity, seconds, filter, result);
    }

    private boolean begin(PositionView from, double raise, double radius) {
        int cell = locator.cellAt(from.cell(), start.set(from.x(), from.y(), from.z() + raise));
        if (cell != CellId.NOWHERE) {
            caster.begin(cell, start.add(Shift.x(from.cell(), cell), Shift.y(from.cell(), cell), 0), radius);
        }
        return cell != CellId.NOWHERE;
    }

    /** Brings the direction to length 1, and returns the length that it had. */
    private double takeLength() {
        double length = Math.sqrt(direction.lengthSquared());
        direction.scale(length > 0 ? 1 / length : 0);
        return length;
    }

    private QueryAnswer report(QueryAnswer answer, PositionView from, double headStart, QueryResult result) {
        result.pose().setRotation(from);
        caster.report(answer, headStart, result);
        return answer;
    }

    private static QueryAnswer nowhere(PositionView at, QueryResult result) {
        result.set(QueryAnswer.NO_GEOMETRY, 0);
        result.pose().set(at);
        return QueryAnswer.NO_GEOMETRY;
    }

    /** A solid body that is no entity. */
    private static final class Stranger implements Mover {
        private Setup shape = Setup.builder(0).build();
        private float scale = 1;

        @Override
        public int id() {
            return 0;
        }

        @Override
        public Setup shape() {
            return shape;
        }

        @Override
        public float scale() {
            return scale;
        }

        @Override
        public int physicsState() {
            return PhysicsState.DEFAULT;
        }

        @Override
        public boolean has(Trait trait) {
            return false;
        }
    }
}
