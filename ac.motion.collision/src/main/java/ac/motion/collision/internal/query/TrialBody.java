package ac.motion.collision.internal.query;

import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Trait;
import ac.motion.api.collision.Footing;
import ac.motion.api.collision.Mover;
import ac.motion.api.collision.Obstacle;
import ac.motion.api.collision.Support;
import ac.motion.api.collision.SweepResult;
import ac.motion.api.collision.SweepResult.Status;
import ac.motion.api.query.Obstruction;
import ac.motion.api.query.QueryFilter;
import ac.motion.api.query.WalkOutcome;
import ac.motion.api.query.WalkResult;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Frame;
import ac.motion.api.space.Pose;
import ac.motion.api.space.PositionView;
import ac.motion.collision.internal.land.Landscape;
import ac.motion.collision.internal.sweep.Sweeper;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A body that nobody else meets, which takes trial walks and flights by one real sweep after another. */
final class TrialBody {
    /** A stride on open ground, in metres. It is just under a human's radius, and so one step of the sweep. */
    private static final double LONG_STRIDE = 0.45;

    /** A walker's stride in one tick. A long one that meets anything is taken again in these, as a real body would. */
    private static final double SHORT_STRIDE = 0.08;

    private static final int SHORT_STRIDES_IN_A_LONG = 6;

    /** How far the steepest walkable slope rises in a metre. */
    private static final double STEEPEST_RISE = 1.13;

    /** A stride that brings the goal nearer by less than this share of its length is held up. */
    private static final double LEAST_GAIN = 0.05;

    /** A walk ends when so many strides in a row are held up. */
    private static final int PATIENCE = 3;

    /** The least tolerances of arrival, in metres. */
    private static final double LEAST_TOLERANCE = 0.005;

    private static final double LEAST_HEIGHT_TOLERANCE = 0.1;

    private static final float TICK = 1f / 30;
    private static final float GRAVITY = -9.8f;
    private static final float TOP_SPEED = 50;
    private static final int WEDGED = 3;

    private final Landscape landscape;
    private final Sweeper sweeper;
    private final SweepResult swept = new SweepResult();
    private final Pose pose = new Pose();
    private final Pose goal = new Pose();
    private final Frame wanted = new Frame();
    private final Footing footing = new Footing();
    private final Vector3f velocity = new Vector3f();
    private float travelled;

    TrialBody(Landscape landscape, Sweeper sweeper) {
        this.landscape = landscape;
        this.sweeper = sweeper;
    }

    /** Unless the walker {@code slides}, it stops at the first obstruction. */
    WalkOutcome walk(
            Mover mover,
            PositionView from,
            PositionView to,
            float tolerance,
            boolean slides,
            QueryFilter filter,
            WalkResult result) {
        goal.set(to);
        begin(from, result);
        pose.setHeading(pose.bearingTo(goal));
        WalkOutcome outcome = standUp(mover, filter);
        if (outcome == WalkOutcome.ARRIVED) {
            outcome = strideOn(mover, Math.max(tolerance, LEAST_TOLERANCE), slides, result);
        }
        return end(outcome, result);
    }

    WalkOutcome fly(
            Mover mover, PositionView from, Vector3fc launch, float seconds, QueryFilter filter, WalkResult result) {
        begin(from, result);
        velocity.set(launch);
        sweeper.setFilter(filter);
        for (float left = seconds; left > Frame.EPSILON && !footing.isWalkable(); left -= TICK) {
            if (!fall(mover, Math.min(left, TICK), result)) {
                return end(WalkOutcome.NO_GEOMETRY, result);
            }
        }
        return end(footing.isWalkable() ? WalkOutcome.ARRIVED : WalkOutcome.FELL, result);
    }

    private void begin(PositionView from, WalkResult result) {
        pose.set(from);
        footing.clear();
        travelled = 0;
        result.setObstruction(Obstruction.NONE, 0, 0, 0, 0);
    }

    private WalkOutcome end(WalkOutcome outcome, WalkResult result) {
        result.pose().set(pose);
        return result.set(outcome, travelled);
    }

    /** Sets the body on the ground where it is. Real bodies come to overlap, and can then still walk apart. */
    private WalkOutcome standUp(Mover mover, QueryFilter filter) {
        sweeper.setFilter(filter);
        sweeper.place(mover, pose, false, swept);
        if (swept.status() == Status.FAILED) {
            sweeper.setFilter(QueryFilter.NO_BODIES);
            sweeper.place(mover, pose, true, swept);
            sweeper.setFilter(filter);
        }
        if (swept.status() == Status.NO_GEOMETRY) {
            boolean inRock = CellId.isInterior(swept.pose().cell()) && landscape.room(pose.cell()) != null;
            return inRock ? WalkOutcome.NO_ROOM : WalkOutcome.NO_GEOMETRY;
        }
        if (swept.status() == Status.FAILED || levelDistance(swept.pose(), pose) > SHORT_STRIDE) {
            return WalkOutcome.NO_ROOM;
        }
        pose.set(swept.pose());
        footing.set(swept.footing());
        return WalkOutcome.ARRIVED;
    }

    private WalkOutcome strideOn(Mover mover, double tolerance, boolean slides, WalkResult result) {
        double left = levelDistance(pose, goal);
        double nearest = left;
        int heldUp = 0;
        int shortStrides = 0;
        while (footing.isWalkable() && left > tolerance) {
            double stride = Math.min(left, shortStrides > 0 ? SHORT_STRIDE : LONG_STRIDE);
            double east = (goal.worldX() - pose.worldX()) * stride / left;
            double north = (goal.worldY() - pose.worldY()) * stride / left;
            sweep(mover, (float) east, (float) north, 0, Support.WALKABLE);
            if (stride > SHORT_STRIDE && !wasUneventful()) {
                shortStrides = SHORT_STRIDES_IN_A_LONG;
                continue;
            }
            if (!takeSweep()) {
                return WalkOutcome.NO_GEOMETRY;
            }
            left = levelDistance(pose, goal);
            heldUp = left < nearest - LEAST_GAIN * stride ? 0 : heldUp + 1;
            nearest = Math.min(nearest, left);
            shortStrides = heldUp > 0 || footing.isSliding() ? Math.max(1, shortStrides) : shortStrides - 1;
            if (swept.collisionNormal() != null || (heldUp > 0 && result.obstruction() == Obstruction.NONE)) {
                noteObstruction(mover, result);
            }
            if (left > tolerance && (slides ? heldUp == PATIENCE : result.obstruction() != Obstruction.NONE)) {
                return footing.isWalkable() ? WalkOutcome.BLOCKED : WalkOutcome.FELL;
            }
        }
        if (!footing.isWalkable()) {
            return WalkOutcome.FELL;
        }
        double step = Math.max(mover.shape().stepUpHeight() * mover.scale(), LEAST_HEIGHT_TOLERANCE);
        boolean level = Math.abs(goal.z() - pose.z()) <= step + STEEPEST_RISE * left;
        return level ? WalkOutcome.ARRIVED : WalkOutcome.OTHER_LEVEL;
    }

    /** Whether the latest sweep stayed on one plane and met nothing, so that its length made no difference. */
    private boolean wasUneventful() {
        Footing after = swept.footing();
        return swept.status() == Status.DONE
                && swept.collisionNormal() == null
                && swept.touchedCount() == 0
                && after.hasPlane()
                && Math.abs(after.normalX() - footing.normalX()) < Frame.EPSILON
                && Math.abs(after.normalY() - footing.normalY()) < Frame.EPSILON
                && Math.abs(after.distance() - footing.distance()) < Frame.EPSILON;
    }

    /** One tick in the air, or down a steep face. Returns false if that leads out of all geometry. */
    private boolean fall(Mover mover, float dt, WalkResult result) {
        double lift = velocity.x * footing.normalX() + velocity.y * footing.normalY() + velocity.z * footing.normalZ();
        Support support = footing.hasPlane() && lift <= Frame.EPSILON ? Support.STEEP : Support.NONE;
        sweep(mover, velocity.x * dt, velocity.y * dt, (velocity.z + GRAVITY * dt / 2) * dt, support);
        if (!takeSweep()) {
            return false;
        }
        velocity.z += GRAVITY * dt;
        if (velocity.length() > TOP_SPEED) {
            velocity.normalize(TOP_SPEED);
        }
        if (swept.status() == Status.FAILED) {
            footing.clearSliding();
        }
        if (swept.stopped() || swept.footing().stalls() > 1) {
            velocity.zero();
        }
        Vector3fc normal = swept.collisionNormal();
        if (normal != null && !footing.isWalkable()) {
            velocity.fma(-Math.min(0, velocity.dot(normal)), normal);
            noteObstruction(mover, result);
        }
        return true;
    }

    private void sweep(Mover mover, float east, float north, float up, Support support) {
        sweeper.sweep(mover, pose, wanted.setFrame(pose).translate(east, north, up), footing, support, swept);
    }

    /** Takes on the latest sweep's result as the world would. Returns false if that leads out of all geometry. */
    private boolean takeSweep() {
        if (swept.status() == Status.DONE) {
            int stalls = swept.footing().stalls();
            int carried = stalls == 0 || stalls == WEDGED ? 0 : Math.max(stalls, footing.stalls());
            footing.set(swept.footing()).setStalls(carried);
            travelled += pose.distanceTo(swept.pose());
            pose.set(swept.pose());
        }
        return swept.status() != Status.NO_GEOMETRY;
    }

    /** Blames the last solid body that the latest sweep touched, or else the geometry. */
    private void noteObstruction(Mover mover, WalkResult result) {
        Obstruction kind = Obstruction.GEOMETRY;
        int id = 0;
        for (int i = 0; i < swept.touchedCount(); i++) {
            Obstacle body = swept.touched(i);
            boolean creature = body.has(Trait.CREATURE);
            boolean ghostly = ((body.physicsState() | mover.physicsState()) & PhysicsState.ETHEREAL) != 0;
            if (!ghostly && !(creature && mover.ignoresCreatures())) {
                kind = creature ? Obstruction.CREATURE : Obstruction.DOOR;
                id = body.id();
            }
        }
        Vector3fc normal = swept.collisionNormal();
        if (normal == null) {
            result.setObstruction(kind, id, 0, 0, 0);
        } else {
            result.setObstruction(kind, id, normal.x(), normal.y(), normal.z());
        }
    }

    private static double levelDistance(PositionView a, PositionView b) {
        double east = b.worldX() - a.worldX();
        double north = b.worldY() - a.worldY();
        return Math.sqrt(east * east + north * north);
    }
}
