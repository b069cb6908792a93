package ac.motion.conformance.planted;

import ac.motion.api.body.BodyView;
import ac.motion.api.body.Trait;
import ac.motion.api.internal.body.Body;
import ac.motion.api.space.Pose;
import java.util.List;

/** Classes that each break one of the rules for this repository. They are read, never run. */
public final class Slips {
    private Slips() {}

    public record PublicRecord(int value) {}

    public interface Leak {
        List<Body> bodies();
    }

    static final class OpenField {
        float speed;
    }

    static final class WritesAPosition {
        void lift(Body body, Pose higher) {
            body.location().moveTo(higher);
        }
    }

    static final class WritesAVelocity {
        void push(Body body) {
            body.motion().setVelocity(1, 0, 0);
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
