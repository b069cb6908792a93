package ac.motion.conformance.planted;

import ac.motion.api.body.BodyView;
import ac.motion.api.body.Trait;
import ac.motion.api.entity.Entity;
import ac.motion.api.internal.sim.Body;
import ac.motion.api.space.Pose;
import java.util.List;

/** Classes that each break one of the rules for this repository. They are read, never run. */
public final class Slips {
    private Slips() {}

    public record PublicRecord(int value) {}

    public interface Leak {
        List<Body> bodies();
    }

    static final class State {
        final Pose pose = new Pose();
    }

    static final class WritesAPosition {
        void lift(State state) {
            Pose alias = state.pose;
            alias.translate(0, 0, 1);
        }
    }

    static final class LendsAPosition {
        void draw(State state, Entity entity) {
            entity.renderPose(state.pose);
        }
    }

    static final class ReadsAPosition {
        float heightOf(State state, Pose dest) {
            return dest.set(state.pose).z() + state.pose.z();
        }
    }

    static final class FavoursPlayers {
        float speedOf(BodyView body) {
            return body.has(Trait.PLAYER) ? 2 : 1;
        }
    }

    static final class KnowsPlayersById {
        float speedOf(BodyView body) {
            return body.id() >= 0x50000000 ? 2 : 1;
        }
    }
}
