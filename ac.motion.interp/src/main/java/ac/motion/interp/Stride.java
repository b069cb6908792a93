package ac.motion.interp;

import ac.motion.api.body.Controller;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.space.Frame;
import ac.motion.api.spi.AdjustContext;
import ac.motion.api.state.StateHash;
import org.joml.Vector3f;

/**
 * Learns how fast a creature really runs under an order, where there are no game files to say.
 *
 * <p>Each kind of creature has a run speed of its own, and the humanoid table that stands in for it may be half as fast
 * again. So the distance between two positions is compared with what the table would have covered, whenever the body
 * ran for all the time between them.
 */
final class Stride {
    /** A difference of less than this many seconds' running may be the link's jitter, and teaches nothing yet. */
    private static final float TELLING_SECONDS = 0.1f;

    /** The estimate is the mean of about this many seconds of running. */
    private static final float MEMORY_SECONDS = 4;

    /** A run that is slower than this share of the table's met something, and one that is that much faster is a hop. */
    private static final float LEAST_SHARE = 0.4f;

    /** A leg that begins less than this many seconds into a run measures how the creature starts, not how it runs. */
    private static final float START_SECONDS = 0.3f;

    private float scale = 1;
    private float runSeconds;

    /** How long the body has run since the last position, or NaN if this leg does not count. */
    private float legSeconds = Float.NaN;

    /** How far the table alone would have taken it in that time. */
    private final Delta leg = new Delta();

    /** By how many metres the last leg fell short, if it counted. */
    private float owed;

    // The sums over the legs that counted.
    private float seconds;
    private float expected;
    private float covered;

    /** Takes a position, as the metres from the one before it. */
    void observe(float distance) {
        float table = leg.levelLength();
        // A late position makes one leg seem slow and the next fast. If the first has counted, so must the second.
        boolean counted = legSeconds > 0 && distance >= LEAST_SHARE * table && LEAST_SHARE * (distance - owed) <= table;
        owed = counted ? Math.max(0, scale * table - distance) : 0;
        if (counted) {
            float kept = MEMORY_SECONDS / (MEMORY_SECONDS + legSeconds);
            seconds = kept * seconds + legSeconds;
            expected = kept * expected + table;
            covered = kept * covered + distance;
            float share = covered / expected;
            scale = Math.abs(share - 1) * seconds > TELLING_SECONDS ? share : 1;
        }
        legSeconds = runSeconds >= START_SECONDS ? 0 : Float.NaN;
        leg.clear();
    }

    /** Brings a substep's offset to the speed that has been learnt. */
    void adapt(AdjustContext body, Frame offset, float dt, Vector3f scratch) {
        if (!applies(body) || offset.y() <= 0) {
            restart();
            return;
        }
        body.position().fromOwnAxes(0, offset.y(), 0, scratch);
        leg.set(leg.east + scratch.x, leg.north + scratch.y, 0, 0);
        legSeconds += dt;
        runSeconds += dt;
        offset.setOrigin(offset.x(), scale * offset.y(), offset.z());
    }

    /** Forgets the present leg, and keeps what is known of the creature. */
    void restart() {
        runSeconds = 0;
        legSeconds = Float.NaN;
        leg.clear();
    }

    void set(Stride other) {
        scale = other.scale;
        runSeconds = other.runSeconds;
        legSeconds = other.legSeconds;
        leg.set(other.leg);
        owed = other.owed;
        seconds = other.seconds;
        expected = other.expected;
        covered = other.covered;
    }

    void hash(StateHash hash) {
        leg.hash(hash.add(scale).add(runSeconds).add(legSeconds));
        hash.add(owed).add(seconds).add(expected).add(covered);
    }

    private static boolean applies(AdjustContext body) {
        return body.controller() == Controller.SERVER
                && body.hasOrder()
                && body.forward().equals(MotionCommand.RUN_FORWARD)
                && !body.isStuck()
                && !Float.isNaN(body.fallbackGroundHeight());
    }
}
