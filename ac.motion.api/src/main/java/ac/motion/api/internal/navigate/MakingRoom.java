package ac.motion.api.internal.navigate;

import ac.motion.api.space.Angles;
import ac.motion.api.space.PositionView;
import ac.motion.api.spi.SteeringContext;
import ac.motion.api.state.StateHash;

/**
 * Takes a body that has reached its goal on round it, to leave room for those that are coming. If the first of a pack
 * stopped where they arrived, they would wall the others out, or stop up the doorway that they had come by.
 */
final class MakingRoom {
    /** The body's circle is this many metres inside its reach, so that its stop does not carry it out again. */
    private static final float INSIDE = 0.15f;

    /** How sharply it steers back to its circle, in degrees for each metre that it is off, and at most. */
    private static final float STEERING = 90;

    private static final float MOST_STEERING = 45;

    /** It looks this many metres ahead. */
    private static final float STEP = 0.15f;

    /** Where a wall is in its way, it tries these many degrees further in. */
    private static final int[] SWERVES = {0, 30, 60, 85};

    /** It never takes longer than this, in seconds. */
    private static final double LONGEST = 4;

    private boolean begun;

    /** 1 for clockwise, -1 for anticlockwise, 0 when it is not going round. */
    private int side;

    private float degreesLeft;
    private float bearing;
    private float heading;
    private double deadline;

    boolean isUnderWay() {
        return side != 0;
    }

    float heading() {
        return heading;
    }

    /** Sets out, unless it has done so before. It goes a body's width for each that is coming, or to the far side. */
    void begin(SteeringContext body, PositionView goal, float reach, int coming, Navigation navigation) {
        if (begun || coming == 0) {
            return;
        }
        begun = true;
        bearing = goal.bearingTo(body.position());
        degreesLeft = (float) Math.min(180, Math.toDegrees(2 * (coming + 1) * body.radius() / reach));
        deadline = body.now() + LONGEST;
        int first = 1 - 2 * (coming & 1);
        side = first;
        if (!goesOn(body, goal, reach, navigation)) {
            side = -first;
            goesOn(body, goal, reach, navigation);
        }
    }

    /** Works out the next heading. Returns false, and ends, if the body is far enough round or can get no further. */
    boolean goesOn(SteeringContext body, PositionView goal, float reach, Navigation navigation) {
        float present = goal.bearingTo(body.position());
        degreesLeft -= side * Angles.turn(bearing, present);
        bearing = present;
        double outward = Levels.distance(body.position(), goal) - (reach - INSIDE);
        double round = 90 + Math.max(-MOST_STEERING, Math.min(MOST_STEERING, STEERING * outward));
        if (degreesLeft <= 0 || body.now() > deadline || !findsHeading(body, round, navigation)) {
            side = 0;
        }
        return isUnderWay();
    }

    /** The goal has moved, so it may set out again. */
    void reset() {
        begun = false;
        side = 0;
    }

    void set(MakingRoom other) {
        begun = other.begun;
        side = other.side;
        degreesLeft = other.degreesLeft;
        bearing = other.bearing;
        heading = other.heading;
        deadline = other.deadline;
    }

    void hash(StateHash hash) {
        hash.add(begun).add(side).add(degreesLeft).add(bearing).add(heading).add(deadline);
    }

    /** It swerves for a wall, presses on behind one that is still going, and stops beside one that has arrived. */
    private boolean findsHeading(SteeringContext body, double round, Navigation navigation) {
        for (int swerve : SWERVES) {
            heading = Angles.normalize(bearing + side * (round + swerve));
            if (navigation.terrain.canStep(body, heading, STEP)) {
                return true;
            }
            int met = navigation.terrain.creatureMet();
            if (met != 0) {
                return navigation.isNavigating(met);
            }
        }
        return false;
    }
}
