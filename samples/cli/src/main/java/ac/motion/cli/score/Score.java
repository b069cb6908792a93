package ac.motion.cli.score;

import java.util.Locale;
import java.util.Map;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** How well the paths that a client shows follow the true ones. */
public final class Score {
    /** An entity that is truly faster than this is moving, in metres a second. */
    private static final double MOVING_SPEED = 1;

    private double squaredErrors;
    private double squaredVelocityErrors;
    private int hitches;
    private int samples;

    private Score() {}

    /**
     * Compares each true sample from {@code warmUp} seconds on with what was shown {@code delay} seconds later, which
     * is the link's mean delay. Samples for which nothing was shown are left out.
     */
    public static Score of(Tracks truth, Tracks shown, double delay, double warmUp) {
        Score score = new Score();
        for (int id : truth.ids()) {
            Map.Entry<Double, Vector3dc> previous = null;
            for (Map.Entry<Double, Vector3dc> sample : truth.samples(id).entrySet()) {
                if (previous != null && sample.getKey() >= warmUp) {
                    Vector3dc from = shown.at(id, previous.getKey() + delay);
                    Vector3dc to = shown.at(id, sample.getKey() + delay);
                    if (from != null && to != null) {
                        double seconds = sample.getKey() - previous.getKey();
                        score.add(
                                to.distanceSquared(sample.getValue()),
                                velocity(from, to, seconds),
                                velocity(previous.getValue(), sample.getValue(), seconds));
                    }
                }
                previous = sample;
            }
        }
        return score;
    }

    /** How many samples were compared. With none, both errors are 0. */
    public int samples() {
        return samples;
    }

    /** The root mean square distance from the true position, in metres. */
    public double error() {
        return Math.sqrt(squaredErrors / Math.max(1, samples));
    }

    /** The root mean square difference from the true velocity, in metres a second. It is what reads as stutter. */
    public double velocityError() {
        return Math.sqrt(squaredVelocityErrors / Math.max(1, samples));
    }

    /** In how many samples a moving entity was shown standing or going backward. */
    public int hitches() {
        return hitches;
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT, "error %.3f m, velocity error %.2f m/s, %d hitches", error(), velocityError(), hitches);
    }

    private void add(double squaredError, Vector3dc shownVelocity, Vector3dc trueVelocity) {
        samples++;
        squaredErrors += squaredError;
        squaredVelocityErrors += shownVelocity.distanceSquared(trueVelocity);
        if (trueVelocity.length() > MOVING_SPEED && shownVelocity.dot(trueVelocity) <= 0) {
            hitches++;
        }
    }

    private static Vector3dc velocity(Vector3dc from, Vector3dc to, double seconds) {
        return to.sub(from, new Vector3d()).div(seconds);
    }
}
