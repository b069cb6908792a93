package ac.motion.interp;

import ac.motion.api.space.Pose;
import ac.motion.api.space.PositionView;
import ac.motion.api.state.StateHash;
import org.jspecify.annotations.Nullable;

/**
 * What the server has said since the last substep. It waits for the next one, because a change of keys is a movement
 * and a position in either order, and each means more with the other.
 *
 * <p>A later position replaces an earlier one, unless the earlier one followed a movement: only that one tells where
 * the movement began. The later one then waits for one more substep.
 */
final class Mailbox {
    private Report first = new Report();
    private Report second = new Report();
    private int reports;
    private boolean movement;
    private boolean firstFollowsMovement;

    /** Whether the last substep took a position, and no movement. */
    private boolean tookLonePosition;

    /** How many seconds into the coming substep the movement arrived. */
    private float movementLag;

    void addPosition(PositionView position, float lag, boolean grounded, boolean keepHeading) {
        reports = firstFollowsMovement ? 2 : 1;
        (reports == 2 ? second : first).set(position, lag, grounded, keepHeading);
        firstFollowsMovement = movement;
    }

    void addMovement(float lag) {
        if (reports == 2) {
            dropFirst();
        }
        movement = true;
        movementLag = lag;
        firstFollowsMovement = false;
    }

    /** The position to take in this substep, if any. */
    @Nullable
    Report report() {
        return reports == 0 ? null : first;
    }

    boolean isEmpty() {
        return reports == 0 && !movement;
    }

    boolean hasMovement() {
        return movement;
    }

    /** Whether there is a movement that a position only just beat to the last substep. */
    boolean followsLonePosition() {
        return movement && tookLonePosition;
    }

    float movementLag() {
        return movementLag;
    }

    /** Drops what a substep of so many seconds has taken. */
    void taken(float dt) {
        tookLonePosition = reports > 0 && !movement;
        if (reports > 0) {
            dropFirst();
            first.lag -= dt;
        }
        movement = false;
        firstFollowsMovement = false;
    }

    void clear() {
        tookLonePosition = false;
        reports = 0;
        movement = false;
        firstFollowsMovement = false;
    }

    void set(Mailbox other) {
        first.set(other.first);
        second.set(other.second);
        reports = other.reports;
        movement = other.movement;
        firstFollowsMovement = other.firstFollowsMovement;
        tookLonePosition = other.tookLonePosition;
        movementLag = other.movementLag;
    }

    void hash(StateHash hash) {
        first.hash(hash);
        second.hash(hash);
        hash.add(reports)
                .add(movement)
                .add(firstFollowsMovement)
                .add(tookLonePosition)
                .add(movementLag);
    }

    private void dropFirst() {
        Report spare = first;
        first = second;
        second = spare;
        reports--;
    }

    /** A position, and what came with it. */
    static final class Report {
        final Pose position = new Pose();

        /** How many seconds into the coming substep it arrived. */
        float lag;

        boolean grounded;

        /** Whether an order was steering the body, so that the position's heading is not to be used. */
        boolean keepHeading;

        void set(PositionView position, float lag, boolean grounded, boolean keepHeading) {
            this.position.set(position);
            this.lag = lag;
            this.grounded = grounded;
            this.keepHeading = keepHeading;
        }

        void set(Report other) {
            set(other.position, other.lag, other.grounded, other.keepHeading);
        }

        void hash(StateHash hash) {
            hash.add(position).add(lag).add(grounded).add(keepHeading);
        }
    }
}
