package ac.motion.api.internal.navigate;

import ac.motion.api.space.Angles;
import ac.motion.api.space.Pose;
import ac.motion.api.spi.SteeringContext;
import ac.motion.api.state.StateHash;
import org.joml.Vector3f;

/**
 * Notices that a walking body is held up, mostly by other creatures, and takes it a step aside. It keeps to one side for as
 * long as it is held up, so that it works its way round a whole crowd, and backs out of a jam in a doorway.
 */
final class Dodge {
    /** Headway is judged, and a step aside given up, after this many seconds. */
    private static final double INTERVAL = 0.4;

    /** A body that is hemmed in on all sides waits this many seconds before it looks again. */
    private static final double PAUSE = 0.4;

    /** After a step backward it stands for up to this many seconds. */
    private static final double LONGEST_REST = 1.5;

    private static final long MIXER = 0x9E3779B97F4A7C15L;

    /** A body is held up if it makes less than this share of its nominal speed. */
    private static final double LEAST_HEADWAY = 0.2;

    private static final float STEP = 0.9f;
    private static final float ANGLE = 40;
    private static final int ANGLES = 4;

    /** After so many intervals of headway in a row, a body may take either side again. */
    private static final int INTERVALS_TO_FORGET = 4;

    /** Where the interval began. */
    private final Pose mark = new Pose();

    private final Vector3f velocity = new Vector3f();
    private double markTime;
    private boolean underWay;
    private boolean backward;
    private double restsUntil;
    private float heading;

    /** 1 for the right, -1 for the left, 0 for either. */
    private int side;

    private int freeIntervals;

    /** Begins an interval. */
    void mark(SteeringContext body) {
        mark.set(body.position());
        markTime = body.now();
    }

    boolean isUnderWay() {
        return underWay;
    }

    /** Whether it is standing back, to let others by. */
    boolean isResting(double now) {
        return now < restsUntil;
    }

    float heading() {
        return heading;
    }

    /** Ends a step aside if it is far enough or has taken too long, and returns whether it did. */
    boolean finishes(SteeringContext body) {
        if (underWay && (Levels.distance(mark, body.position()) >= STEP || body.now() - markTime > 2 * INTERVAL)) {
            underWay = false;
            mark(body);
            // Bodies that back out of one jam must not all come back together.
            restsUntil = body.now()
                    + (backward
                            ? LONGEST_REST * ((Double.doubleToLongBits(markTime + body.id()) * MIXER) >>> 56) / 256
                            : 0);
            return true;
        }
        return false;
    }

    /** Begins a step aside if the body has not been getting on toward a heading. */
    void watch(SteeringContext body, float wanted, Terrain terrain) {
        double seconds = body.now() - markTime;
        if (seconds < INTERVAL) {
            return;
        }
        double nominal = body.stateVelocity(velocity).y * Math.min(1, body.scale());
        boolean heldUp = headway(body, wanted) < LEAST_HEADWAY * nominal * INTERVAL && !body.motionsPending();
        mark(body);
        freeIntervals = heldUp ? 0 : Math.min(freeIntervals + 1, INTERVALS_TO_FORGET);
        side = freeIntervals == INTERVALS_TO_FORGET ? 0 : side;
        if (heldUp && !begin(body, wanted, terrain)) {
            side = 0;
            markTime += PAUSE;
        }
    }

    void set(Dodge other) {
        mark.set(other.mark);
        markTime = other.markTime;
        underWay = other.underWay;
        backward = other.backward;
        restsUntil = other.restsUntil;
        heading = other.heading;
        side = other.side;
        freeIntervals = other.freeIntervals;
    }

    void hash(StateHash hash) {
        hash.add(mark)
                .add(markTime)
                .add(underWay)
                .add(backward)
                .add(restsUntil)
                .add(heading)
                .add(side)
                .add(freeIntervals);
    }

    /** Round a corner, or along a crowd, a body gets on without getting nearer. Only going back does not count. */
    private double headway(SteeringContext body, float wanted) {
        double moved = Levels.distance(mark, body.position());
        return Math.abs(Angles.turn(mark.bearingTo(body.position()), wanted)) > 135 ? 0 : moved;
    }

    private boolean begin(SteeringContext body, float wanted, Terrain terrain) {
        int first = side != 0 ? side : 1 - 2 * (body.id() & 1);
        for (int i = 1; i <= ANGLES && !underWay; i++) {
            underWay = tries(body, wanted, first, i * ANGLE, terrain)
                    || (side == 0 && tries(body, wanted, -first, i * ANGLE, terrain));
        }
        return underWay;
    }

    private boolean tries(SteeringContext body, float wanted, int toSide, float angle, Terrain terrain) {
        float trial = Angles.normalize(wanted + toSide * angle);
        if (!terrain.canStep(body, trial, STEP)) {
            return false;
        }
        heading = trial;
        side = toSide;
        backward = angle > 90;
        return true;
    }
}
