package ac.motion.api.internal.physics;

import ac.motion.api.body.PhysicsState;
import ac.motion.api.collision.Support;
import ac.motion.api.collision.SweepResult;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Motion;
import ac.motion.api.internal.body.Touches;
import ac.motion.api.space.Angles;
import ac.motion.api.space.Frame;
import ac.motion.api.space.FrameView;
import ac.motion.api.space.Pose;
import java.util.function.Predicate;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Step 5 of the pipeline: finds how far a body gets toward where it wants to be. */
public final class Sweeps {
    private final Geometry geometry;
    private final Obstacles obstacles;
    private final Predicate<Body> isBeingCorrected;
    private final Vector3f moved = new Vector3f();

    /** The test tells whether an interpolator is taking a body to a server's position. */
    public Sweeps(Geometry geometry, Obstacles obstacles, Predicate<Body> isBeingCorrected) {
        this.geometry = geometry;
        this.obstacles = obstacles;
        this.isBeingCorrected = isBeingCorrected;
    }

    /** Sweeps for {@code dt} seconds, and tells whether there is a move to commit. If not, the body has only turned. */
    public boolean sweep(Body body, Move move, Support support, float dt) {
        Pose wanted = move.wanted();
        Motion motion = body.motion();
        float dx = wanted.x() - body.position().x();
        float dy = wanted.y() - body.position().y();
        float dz = wanted.z() - body.position().z();
        boolean moves = Math.abs(dx) >= Frame.EPSILON || Math.abs(dy) >= Frame.EPSILON || Math.abs(dz) >= Frame.EPSILON;
        if (moves && body.isSweepable() && Move.isInRange(wanted)) {
            align(body, wanted, dx, dy, dz);
            move.startFrom(motion, support);
            geometry.sweep(body, move);
            if (move.isOverFallback()) {
                FallbackGround.sweep(body, move, isBeingCorrected.test(body), dt);
            }
            if (move.result().stopped()) {
                motion.stop();
            }
            if (move.status() != SweepResult.Status.FAILED) {
                body.position().offsetTo(move.result().pose(), moved).mul(1 / dt);
                motion.setMeasured(moved.x, moved.y, moved.z);
                return true;
            }
            if (isHeldByNothing(body)) {
                motion.clearSliding();
            }
        }
        turn(body, wanted);
        motion.setMeasured(0, 0, 0);
        return false;
    }

    /**
     * Ends the sweeps toward a position that a client has reported. The body takes the report's rotation however far it
     * got, and gets back the measured velocity that it had, because those sweeps took no time.
     */
    public void endReport(Body body, FrameView reported, Vector3fc measuredBefore) {
        body.motion().setMeasured(measuredBefore.x(), measuredBefore.y(), measuredBefore.z());
        turn(body, reported);
    }

    /** Turns a body on the spot to a heading in degrees, which needs no sweep. */
    public static void turn(Body body, float heading) {
        body.location().turnTo(heading);
    }

    private void turn(Body body, FrameView rotation) {
        body.location().turnTo(rotation);
        if (rotation.qx() != 0 || rotation.qy() != 0) {
            obstacles.tilted(body);
        }
    }

    /**
     * Head-on, the sliding normal cancels every step before it is tried, and so is never renewed. It would outlast a
     * door that has opened, and keep a body from sliding down a steep face.
     */
    private static boolean isHeldByNothing(Body body) {
        boolean onSteepFace = body.motion().inContact() && !body.motion().onWalkable();
        Touches touches = body.touchesIfAny();
        return (onSteepFace && !body.rules().hangsOnSteepFaces()) || (touches != null && touches.hasOpened());
    }

    private static void align(Body body, Frame wanted, float dx, float dy, float dz) {
        if (body.is(PhysicsState.ALIGN_PATH)) {
            wanted.face(dx, dy, dz);
        } else if (body.is(PhysicsState.SLEDDING) && body.motion().hasVelocity()) {
            Vector3fc velocity = body.motion().velocity();
            wanted.setHeading(Angles.heading(velocity.x(), velocity.y()));
        }
    }
}
