package ac.motion.collision.internal.sweep;

import ac.motion.api.collision.Footing;
import ac.motion.collision.internal.geometry.Vec;

/** Feels for floors above and below the trial. Each probe is a whole resolve, in the middle of another. */
final class Prober {
    private static final int PROBE_ATTEMPTS = 5;

    private final Workspace work;
    private final Resolver resolver;
    private final Slider slider;
    private final Vec riser = new Vec();
    private final Stance before = new Stance();
    private boolean lackedRoom;

    Prober(Workspace work, Resolver resolver, Slider slider) {
        this.work = work;
        this.resolver = resolver;
        this.slider = slider;
    }

    /** Saves the trial, and lowers it onto ground within {@code depth} whose normal has a z of at least {@code limit}. */
    boolean findGround(double depth, double limit) {
        work.descent.allowance = limit;
        work.trial.save();
        for (int left = work.figure.probeCount(depth); left > 0; left--) {
            if (stepDown(work.figure.probeLength(depth), limit)) {
                work.ledge.forget();
                return true;
            }
        }
        return false;
    }

    /** Makes one probe downward. Retail: {@code step_down}. */
    boolean stepDown(double length, double limit) {
        work.trial.now.z -= length;
        boolean lifted = lift(length, limit);
        boolean overhangs = lifted && work.keepsOffEdges() && !isSupported(limit);
        boolean stands = lifted && !overhangs && fits(1);
        lackedRoom = !stands && !overhangs && work.contacts.ground.exists && work.contacts.ground.z >= limit;
        return stands;
    }

    /** Whether the latest probe downward found ground, but no room to stand on it. */
    boolean lackedRoom() {
        return lackedRoom;
    }

    /** Whether there is anything right under the accepted position. The trial ends there, and its ground is lost. */
    boolean feelsGround() {
        work.trial.reset();
        work.trial.now.z -= Descent.SHORT_PROBE;
        work.contacts.ground.forget();
        work.descent.allowance = Descent.LANDING_Z;
        lift(Descent.SHORT_PROBE, Descent.LANDING_Z);
        work.trial.reset();
        work.ledge.forget();
        return work.contacts.ground.exists;
    }

    /** Climbs onto what the foot has run into or, if that is too high, slides along it. Retail: {@code step_up}. */
    Answer stepUp(Vec normal) {
        riser.set(normal);
        boolean walking = work.contacts.wasOnWalkable;
        double limit = walking ? Footing.WALKABLE_Z : Descent.LANDING_Z;
        work.contacts.ground.forget();
        work.trial.save();
        work.descent.allowance = limit;
        boolean climbed = lift(walking ? work.figure.stepUp() : Descent.SHORT_PROBE, limit) && fits(1);
        work.ledge.forget();
        if (climbed) {
            return Answer.CLEAR;
        }
        work.backOut();
        return slider.slide(riser);
    }

    /** False if a walker hangs on a ledge by the rim of its foot. Retail: {@code check_walkable}. */
    boolean isSupported(double limit) {
        if (!work.contacts.wasOnWalkable || !work.ledge.exists() || work.ledge.isUnderFoot()) {
            return true;
        }
        work.descent.allowance = limit;
        before.copy(work.trial.now);
        work.trial.now.z -= work.figure.probeLength(work.figure.stepDown());
        Answer below = resolver.resolveIn(Mode.SUPPORT, 1);
        work.trial.moveTo(before);
        return below != Answer.CLEAR;
    }

    boolean fits(int attempts) {
        return resolver.resolveIn(Mode.FIT, attempts) == Answer.CLEAR;
    }

    private boolean lift(double length, double limit) {
        work.pending.backFace = false;
        work.descent.length = length;
        work.descent.unspent = 1;
        Ground ground = work.contacts.ground;
        return resolver.resolveIn(Mode.PROBE, PROBE_ATTEMPTS) == Answer.CLEAR && ground.exists && ground.z >= limit;
    }
}
