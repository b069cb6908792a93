package ac.motion.interp;

import ac.motion.api.body.BodyView;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.state.StateHash;
import org.jspecify.annotations.Nullable;

/** A sample of pace for each way of going along one's heading. */
final class GaitPaces {
    /** The gaits whose paces are learnt apart. */
    enum Kind {
        RUN,
        WALK,
        BACK;

        /** The one that a body has been told to use, if any. */
        static @Nullable Kind of(BodyView body) {
            if (!OwnMotion.goesForward(body)) {
                return null;
            }
            return body.forwardSpeed() < 0 ? BACK : body.forward().equals(MotionCommand.RUN_FORWARD) ? RUN : WALK;
        }
    }

    private final PaceSample run = new PaceSample();
    private final PaceSample walk = new PaceSample();
    private final PaceSample back = new PaceSample();

    PaceSample of(Kind gait) {
        return gait == Kind.RUN ? run : gait == Kind.WALK ? walk : back;
    }

    GaitPaces set(GaitPaces other) {
        run.set(other.run);
        walk.set(other.walk);
        back.set(other.back);
        return this;
    }

    void hash(StateHash hash) {
        run.hash(hash);
        walk.hash(hash);
        back.hash(hash);
    }
}
