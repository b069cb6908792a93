package ac.motion.api.internal.physics;

import ac.motion.api.body.PhysicsState;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Motion;
import org.joml.Vector3f;

/**
 * Gives a floor to a creature that can neither fall nor land, as between the heads of three others. Retail does so only
 * if it is held quite still. One that rattles about stays in the air for good, where no key has any effect.
 */
public final class Wedging {
    /** A body is wedged if it stays slower than this in m/s, and gets no lower, for this many seconds. */
    private static final float SLOW = 1.5f;

    private static final float SECONDS = 1.5f;

    private final Vector3f velocity = new Vector3f();

    /** Follows a sweep of {@code dt} seconds, and tells whether it has made the move end on a floor that is not there. */
    public boolean standIfWedged(Body body, Move move, float dt) {
        Motion motion = body.motion();
        boolean hangs = !motion.onWalkable()
                && body.needsGround()
                && !body.rules().hangsOnSteepFaces()
                && !body.is(PhysicsState.HIDDEN)
                && !body.location().isOnFallback()
                && motion.measured(velocity).length() < SLOW;
        if (!hangs) {
            motion.endHanging();
            return false;
        } else if (motion.hang(body.position().z(), dt) < SECONDS) {
            return false;
        }
        motion.stop();
        move.standAt(body.position());
        return true;
    }
}
