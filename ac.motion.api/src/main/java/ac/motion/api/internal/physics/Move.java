package ac.motion.api.internal.physics;

import ac.motion.api.collision.Footing;
import ac.motion.api.collision.Support;
import ac.motion.api.collision.SweepResult;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Motion;
import ac.motion.api.space.FrameView;
import ac.motion.api.space.Pose;
import ac.motion.api.space.Position;
import ac.motion.api.space.PositionView;
import ac.motion.api.space.ReadOnlyPose;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** One sweep or placement: where a body is to go, and what came of it. The caller owns and reuses it. */
public final class Move {
    private static final Vector3fc UP = new Vector3f(0, 0, 1);

    private final Pose wanted = new Pose();
    private final ReadOnlyPose wantedView = new ReadOnlyPose(wanted);
    private final Footing startFooting = new Footing();
    private final SweepResult result = new SweepResult();
    private Support support = Support.NONE;
    private boolean overFallback;

    /** The caller writes here where the body is to go. */
    public Pose wanted() {
        return wanted;
    }

    public SweepResult.Status status() {
        return result.status();
    }

    /** Has a placement end at a position and meet nothing, whatever it found. It keeps only the footing, if asked to. */
    public void insistOn(PositionView position, boolean keepsFooting) {
        if (result.status() != SweepResult.Status.NO_GEOMETRY) {
            startFooting.set(result.footing());
            result.clear();
            result.setStatus(SweepResult.Status.DONE);
            if (keepsFooting) {
                result.footing().set(startFooting);
            }
        }
        result.pose().set(position);
    }

    /** Makes this a move that has ended at a place, on ground with a normal or, with none, in the air. */
    public void endAt(PositionView place, @Nullable Vector3fc normal) {
        overFallback = false;
        result.clear();
        result.setStatus(SweepResult.Status.DONE);
        result.pose().set(place);
        if (normal != null && normal.z() > 0) {
            double distance = -normal.dot(place.x(), place.y(), place.z());
            result.footing().setPlane(normal.x(), normal.y(), normal.z(), distance, place.cell(), false);
        }
    }

    /** Makes this a move that has ended at a place, on a level floor of its own. */
    public void standAt(PositionView place) {
        endAt(place, UP);
    }

    /** Has the move end against a body, unless its sweep has run into something. */
    public void strike(Body other, Vector3fc normal) {
        if (result.collisionNormal() == null && !result.hitEnvironment()) {
            result.touch(other.obstacle());
            result.setCollisionNormal(normal.x(), normal.y(), normal.z());
        }
    }

    SweepResult result() {
        return result;
    }

    ReadOnlyPose wantedView() {
        return wantedView;
    }

    /** A copy of the body's footing, so that the scene cannot change the body's own. */
    Footing startFooting() {
        return startFooting;
    }

    Support support() {
        return support;
    }

    void startFrom(Motion motion, Support support) {
        motion.footing(startFooting);
        // It seldom changes, and writing a reference costs the collector's barriers.
        if (this.support != support) {
            this.support = support;
        }
    }

    /** Whether the fallback ground gives the result, and not real geometry. */
    boolean isOverFallback() {
        return overFallback;
    }

    void setOverFallback(boolean overFallback) {
        this.overFallback = overFallback;
    }

    /** Whether a frame is near enough to its landblock to be a position. */
    public static boolean isInRange(FrameView frame) {
        return Math.abs(frame.x()) <= Position.MAX_COORDINATE
                && Math.abs(frame.y()) <= Position.MAX_COORDINATE
                && Math.abs(frame.z()) <= Position.MAX_COORDINATE;
    }
}
