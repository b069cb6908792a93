package ac.motion.api.combat;

import ac.motion.api.internal.check.Require;
import ac.motion.api.query.Queries;
import ac.motion.api.query.QueryAnswer;
import ac.motion.api.query.QueryFilter;
import ac.motion.api.query.QueryResult;
import ac.motion.api.space.Pose;
import ac.motion.api.space.Position;
import ac.motion.api.space.PositionView;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A shot that meets a target which keeps its velocity: how to send the missile off, and how long it flies. Of the shots
 * that do, it is the one that arrives first.
 *
 * @since 0.2.0
 */
public final class Aim {
    /** The least speed of a shot, in m/s. */
    public static final float MIN_SPEED = 0.5f;

    /** The speed that no body exceeds, in m/s. */
    public static final float MAX_SPEED = 50;

    private static final double GRAVITY = 9.8;
    private static final double SHORTEST_FLIGHT = 1e-3;

    /** An arc that lasted more seconds would pass the greatest speed at one of its ends. */
    private static final double LONGEST_ARC = 2 * MAX_SPEED / GRAVITY;

    /** The flight times of an arc are tried in steps of this ratio, and the last step is then halved so often. */
    private static final double TIME_STEP = 1.005;

    private static final int HALVINGS = 24;

    /** An arc is swept as straight pieces of so many seconds, from which it strays by 12 mm. */
    private static final double PIECE_SECONDS = 0.1;

    private final Position muzzle;
    private final Vector3fc velocity;
    private final double gravity;
    private final double seconds;

    private Aim(Course course, double seconds) {
        muzzle = course.muzzle;
        gravity = course.gravity;
        velocity = new Vector3f().set(course.launchVelocity(seconds));
        this.seconds = seconds;
    }

    /**
     * Aims a missile that does not fall. It is empty if the target outruns it, or is met more than {@link
     * Queries#MAX_LENGTH} metres away.
     *
     * @param speed in m/s, from 0.5 to 50
     * @param target the point to hit, as it is now
     * @param targetVelocity in world axes and m/s
     */
    public static Optional<Aim> bolt(PositionView muzzle, float speed, PositionView target, Vector3fc targetVelocity) {
        Course course = new Course(muzzle, speed, target, targetVelocity, 0);
        double seconds = course.earliestMeeting();
        return seconds * speed <= Queries.MAX_LENGTH ? Optional.of(new Aim(course, seconds)) : Optional.empty();
    }

    /**
     * Aims a missile that falls. The speed is the level part of its velocity, and is lowered where the whole would pass
     * {@link #MAX_SPEED} on the way. It is empty if no such shot reaches the target.
     *
     * @param speed in m/s, from 0.5 to 50
     * @param target the point to hit, as it is now
     * @param targetVelocity in world axes and m/s
     */
    public static Optional<Aim> arc(PositionView muzzle, float speed, PositionView target, Vector3fc targetVelocity) {
        Course course = new Course(muzzle, speed, target, targetVelocity, GRAVITY);
        double earliest = course.earliestMeeting();
        for (double late = earliest; late <= LONGEST_ARC; late *= TIME_STEP) {
            if (course.allows(late)) {
                return Optional.of(new Aim(course, course.firstAllowed(Math.max(earliest, late / TIME_STEP), late)));
            }
        }
        return Optional.empty();
    }

    /** The velocity to send the missile off with, in world axes and m/s. */
    public Vector3fc velocity() {
        return velocity;
    }

    /** How many seconds it takes to reach the target. */
    public double seconds() {
        return seconds;
    }

    /** Where the missile is after so many seconds. It is given in the muzzle's cell, however far away that is. */
    public Pose pointAt(double seconds, Pose dest) {
        dest.set(muzzle)
                .translate((float) (velocity.x() * seconds), (float) (velocity.y() * seconds), (float) rise(seconds));
        return dest;
    }

    /**
     * Finds what a missile of a radius would hit first on its way, among the geometry and the bodies as they stand now.
     * The result's distance is measured along the path. {@link QueryFilter#SOLID_OBJECTS} chooses the bodies that stop
     * a launched missile short of a creature.
     */
    public QueryAnswer firstHit(Queries queries, float radius, QueryFilter filter, QueryResult result) {
        Pose from = new Pose().set(muzzle);
        Vector3f piece = new Vector3f();
        int pieces = gravity == 0 ? 1 : (int) Math.ceil(seconds / PIECE_SECONDS);
        double each = seconds / pieces;
        float flown = 0;
        QueryAnswer answer = QueryAnswer.CLEAR;
        for (int i = 0; i < pieces && answer == QueryAnswer.CLEAR; i++) {
            piece.set(velocity.x() * each, velocity.y() * each, rise((i + 1) * each) - rise(i * each));
            answer = queries.sweepSphere(from, piece, radius, filter, result);
            flown += result.distance();
            from.set(result.pose());
        }
        piece.set(result.normal());
        int entity = result.entityId();
        boolean water = result.isWater();
        result.set(answer, flown);
        result.setSurface(piece.x, piece.y, piece.z, entity, water);
        return answer;
    }

    @Override
    public String toString() {
        return "Aim[" + velocity.x() + ", " + velocity.y() + ", " + velocity.z() + "] for " + seconds + " s";
    }

    private double rise(double seconds) {
        return (velocity.z() - gravity * seconds / 2) * seconds;
    }

    /** The target as seen from the muzzle, and the limits on a shot at it. */
    private static final class Course {
        /** Rounding may put a shot at exactly the speed asked for over it by this share. */
        private static final double ROUNDING = 1 + 1e-9;

        private final Position muzzle;
        private final double speed;
        private final double gravity;
        private final Vector3d offset;
        private final Vector3d drift;
        private final Vector3d launch = new Vector3d();

        Course(PositionView muzzle, float speed, PositionView target, Vector3fc targetVelocity, double gravity) {
            this.muzzle = Position.copyOf(muzzle);
            this.speed = Require.within("the speed", speed, MIN_SPEED, MAX_SPEED);
            this.gravity = gravity;
            offset = new Vector3d(muzzle.offsetTo(Position.copyOf(target), new Vector3f()));
            drift = new Vector3d(Require.vector("the target's velocity", targetVelocity));
        }

        /** The first time at which the target is as far off as the speed carries; infinite if there is none. */
        double earliestMeeting() {
            // Under gravity the speed covers only the level part of the way.
            double up = gravity == 0 ? 1 : 0;
            double distanceSquared = offset.x * offset.x + offset.y * offset.y + up * offset.z * offset.z;
            double receding = offset.x * drift.x + offset.y * drift.y + up * offset.z * drift.z;
            double gain = speed * speed - drift.x * drift.x - drift.y * drift.y - up * drift.z * drift.z;
            double closing = Math.sqrt(receding * receding + gain * distanceSquared) - receding;
            if (distanceSquared == 0) {
                return SHORTEST_FLIGHT;
            }
            return closing > 0 ? Math.max(SHORTEST_FLIGHT, distanceSquared / closing) : Double.POSITIVE_INFINITY;
        }

        /** The result is overwritten by the next call. */
        Vector3d launchVelocity(double seconds) {
            return launch.set(offset).div(seconds).add(drift).add(0, 0, gravity * seconds / 2);
        }

        /** Whether an arc that takes so long keeps to both limits. It is fastest at one of its ends. */
        boolean allows(double seconds) {
            Vector3d first = launchVelocity(seconds);
            double level = first.x * first.x + first.y * first.y;
            double steepest = Math.max(Math.abs(first.z), Math.abs(first.z - gravity * seconds));
            return level <= speed * speed * ROUNDING && level + steepest * steepest <= MAX_SPEED * MAX_SPEED;
        }

        double firstAllowed(double tooEarly, double allowed) {
            double low = tooEarly;
            double high = allowed;
            for (int i = 0; i < HALVINGS && low < high; i++) {
                double middle = (low + high) / 2;
                if (allows(middle)) {
                    high = middle;
                } else {
                    low = middle;
                }
            }
            return high;
        }
    }
}
