package ac.motion.interp;

import ac.motion.api.space.Pose;
import ac.motion.api.space.PositionView;
import ac.motion.api.state.StateHash;

/** The last position that the server gave, and how long ago. */
final class LatestPosition {
    /** A sender that has moved says so within this many seconds. */
    private static final float SILENCE_SECONDS = 2;

    /** A stop's own position is doubted only after this many, since a coast is far likelier than a wall. */
    private static final float SILENCE_AFTER_STOP_SECONDS = 6;

    /** Once a stick has pulled the body this many metres, the position no longer says where it belongs. */
    private static final float STALE_PULL = 0.5f;

    /** The count of substeps goes no higher. */
    private static final int LONG_AGO = 2;

    final Pose pose = new Pose();

    /** Whether it was on the ground. It is false while there is none to go by. */
    private boolean grounded;

    private boolean keepHeading;
    private boolean ofStop;
    private boolean repeated;
    private boolean barred;
    private int substeps = LONG_AGO;
    private float seconds;
    private float pulled;

    void take(PositionView position, boolean grounded, boolean keepHeading) {
        pose.set(position);
        this.grounded = grounded;
        this.keepHeading = keepHeading;
        ofStop = false;
        repeated = false;
        barred = false;
        substeps = 0;
        seconds = 0;
        pulled = 0;
    }

    /** Hears that it came with a stop. */
    void markAsStop() {
        ofStop = true;
    }

    /** Hears that it has been taken a second time, because the sender has fallen silent. */
    void markAsRepeated() {
        repeated = true;
    }

    /** Hears that something keeps the body from it. It is tried once more after a silence, and then only when the way is free. */
    void markAsBarred() {
        barred |= repeated;
        repeated = false;
        ofStop = false;
        seconds = 0;
    }

    void pass(float dt) {
        substeps = Math.min(substeps + 1, LONG_AGO);
        seconds += dt;
    }

    /** Hears that a stick has pulled the body some metres, and tells whether the position still counts. */
    boolean outlastsPull(float metres) {
        pulled += metres;
        grounded &= pulled <= STALE_PULL;
        return pulled <= STALE_PULL;
    }

    /** Hears that the sender has been launched since, and so is no longer there. */
    void markAsLeft() {
        grounded = false;
    }

    void forget() {
        grounded = false;
        substeps = LONG_AGO;
        seconds = 0;
    }

    boolean isGrounded() {
        return grounded;
    }

    /** Whether an order was steering the body, so that the position's heading is not to be used. */
    boolean keepsHeading() {
        return keepHeading;
    }

    /** Whether it came after the last substep. */
    boolean isNew() {
        return substeps == 0;
    }

    /** Whether it came just before the last substep. */
    boolean isOneSubstepOld() {
        return substeps == 1;
    }

    float seconds() {
        return seconds;
    }

    /** Whether the sender would have sent another by now, had it moved. */
    boolean isLastWord() {
        return repeated || seconds > (ofStop ? SILENCE_AFTER_STOP_SECONDS : SILENCE_SECONDS);
    }

    /** Whether a sender that had left the spot, and not merely coasted on it, would have sent another by now. */
    boolean isOld() {
        return repeated || seconds > SILENCE_SECONDS;
    }

    boolean isBarred() {
        return barred;
    }

    boolean isRepeated() {
        return repeated;
    }

    void set(LatestPosition other) {
        take(other.pose, other.grounded, other.keepHeading);
        ofStop = other.ofStop;
        repeated = other.repeated;
        barred = other.barred;
        substeps = other.substeps;
        seconds = other.seconds;
        pulled = other.pulled;
    }

    void hash(StateHash hash) {
        hash.add(pose).add(grounded).add(keepHeading).add(ofStop).add(repeated).add(barred);
        hash.add(substeps).add(seconds).add(pulled);
    }
}
