package ac.motion.api.internal.engine;

import ac.motion.api.asset.Setup;
import ac.motion.api.collision.Mover;
import ac.motion.api.internal.check.Require;
import ac.motion.api.query.Queries;
import ac.motion.api.query.QueryAnswer;
import ac.motion.api.query.QueryFilter;
import ac.motion.api.query.QueryResult;
import ac.motion.api.query.WalkOutcome;
import ac.motion.api.query.WalkResult;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Position;
import ac.motion.api.space.PositionView;
import ac.motion.api.spi.CollisionScene;
import java.util.Objects;
import java.util.function.Supplier;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A scene's queries, and its loading of landblocks, as a host gets them: on the owner thread, between updates, and with sound arguments. */
public final class CheckedQueries implements Queries {
    private static final float LEAST_SCALE = 0.001f;
    private static final float GREATEST_SCALE = 1000;
    private static final float TOP_SPEED = 50;

    private final Turns turns;
    private final @Nullable CollisionScene scene;
    private final Queries queries;

    CheckedQueries(Turns turns, @Nullable CollisionScene scene) {
        this.turns = turns;
        this.scene = scene;
        queries = scene == null ? Queries.none() : scene.queries();
    }

    @Override
    public QueryAnswer sweepSphere(
            PositionView from, Vector3fc path, float radius, QueryFilter filter, QueryResult result) {
        check(from);
        double squared = (double) path.x() * path.x() + (double) path.y() * path.y() + (double) path.z() * path.z();
        Require.within("the path's length", (float) Math.sqrt(squared), 0, MAX_LENGTH);
        Require.within("the radius", radius, 0, MAX_RADIUS);
        begin(filter);
        try {
            return queries.sweepSphere(from, path, radius, filter, result);
        } finally {
            turns.setQuerying(false);
        }
    }

    @Override
    public QueryAnswer lineOfSight(PositionView from, PositionView to, QueryFilter filter) {
        check(from);
        check(to);
        Require.within("the distance", from.distanceTo(to), 0, MAX_LENGTH);
        begin(filter);
        try {
            return queries.lineOfSight(from, to, filter);
        } finally {
            turns.setQuerying(false);
        }
    }

    @Override
    public QueryAnswer groundBelow(PositionView from, float depth, QueryFilter filter, QueryResult result) {
        check(from);
        Require.within("the depth", depth, 0, MAX_LENGTH);
        begin(filter);
        try {
            return queries.groundBelow(from, depth, filter, result);
        } finally {
            turns.setQuerying(false);
        }
    }

    @Override
    public int cellAt(PositionView point) {
        check(point);
        return queries.cellAt(point);
    }

    @Override
    public QueryAnswer findRoom(
            Setup shape, float scale, PositionView at, boolean slide, QueryFilter filter, QueryResult result) {
        check(at);
        Require.within("the scale", scale, LEAST_SCALE, GREATEST_SCALE);
        begin(filter);
        try {
            return queries.findRoom(shape, scale, at, slide, filter, result);
        } finally {
            turns.setQuerying(false);
        }
    }

    public boolean preload(int cell) {
        checkCell(cell);
        return scene != null && scene.preload(cell);
    }

    public boolean pin(int cell) {
        checkCell(cell);
        return scene != null && scene.pin(cell);
    }

    public void unpin(int cell) {
        checkCell(cell);
        if (scene != null) {
            scene.unpin(cell);
        }
    }

    private void checkCell(int cell) {
        turns.requireReadable();
        if (!CellId.isValid(cell)) {
            throw new IllegalArgumentException(CellId.format(cell) + " is not a possible cell or landblock.");
        }
    }

    @Override
    public WalkOutcome walk(
            Mover walker, PositionView from, PositionView to, float tolerance, QueryFilter filter, WalkResult result) {
        checkWalk(walker, from, to, tolerance);
        begin(filter);
        try {
            return queries.walk(walker, from, to, tolerance, filter, result);
        } finally {
            turns.setQuerying(false);
        }
    }

    @Override
    public WalkOutcome walkStraight(
            Mover walker, PositionView from, PositionView to, float tolerance, QueryFilter filter, WalkResult result) {
        checkWalk(walker, from, to, tolerance);
        begin(filter);
        try {
            return queries.walkStraight(walker, from, to, tolerance, filter, result);
        } finally {
            turns.setQuerying(false);
        }
    }

    @Override
    public WalkOutcome fly(
            Mover body, PositionView from, Vector3fc velocity, float seconds, QueryFilter filter, WalkResult result) {
        check(from);
        Require.within("the scale", body.scale(), LEAST_SCALE, GREATEST_SCALE);
        Require.within("the speed", velocity.length(), 0, TOP_SPEED);
        Require.within("the flight's time", seconds, 0, MAX_FLIGHT_SECONDS);
        begin(filter);
        try {
            return queries.fly(body, from, velocity, seconds, filter, result);
        } finally {
            turns.setQuerying(false);
        }
    }

    /** Checks and runs a question that is made of many trial walks. */
    public <T> T ask(PositionView from, Mover walker, Supplier<T> question) {
        checkWalk(walker, from, from, 0);
        turns.setQuerying(true);
        try {
            return question.get();
        } finally {
            turns.setQuerying(false);
        }
    }

    private void checkWalk(Mover walker, PositionView from, PositionView to, float tolerance) {
        check(from);
        check(to);
        Require.within("the scale", walker.scale(), LEAST_SCALE, GREATEST_SCALE);
        Require.within("the distance", from.distanceTo(to), 0, MAX_LENGTH);
        Require.within("the tolerance", tolerance, 0, MAX_LENGTH);
    }

    private void check(PositionView position) {
        turns.requireReadable();
        turns.requireNoQuery();
        float extent = Math.max(Math.abs(position.x()), Math.max(Math.abs(position.y()), Math.abs(position.z())));
        if (!CellId.isValid(position.cell()) || !position.isValid() || extent > Position.MAX_COORDINATE) {
            throw new IllegalArgumentException("The position " + position
                    + " has an impossible cell, or a number that is not finite or too large.");
        }
    }

    private void begin(QueryFilter filter) {
        Objects.requireNonNull(filter, "filter");
        turns.setQuerying(true);
    }
}
