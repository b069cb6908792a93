package ac.motion.interp;

import ac.motion.api.body.Trait;
import ac.motion.api.space.Frame;
import ac.motion.api.spi.AdjustContext;
import ac.motion.api.state.StateHash;
import org.joml.Vector3f;

/**
 * Ends what is left of a jump's speed, once the jumper has stopped and a position has put it on the ground.
 * Friction alone would let it slide for metres past that position.
 */
final class Skid {
    /** A landing's hop rises more slowly than this, in m/s, and a take-off faster. */
    private static final float FASTEST_HOP = 1;

    /** Whether the body's level velocity dates from a flight. */
    private boolean fromFlight;

    /** Whether the latest position is on the ground, and came since the body last walked, ran or took off. */
    private boolean pinned;

    void observe(boolean grounded) {
        pinned = grounded;
    }

    /** Looks at a substep. A sender that coasts skids too, and is let. */
    void restrain(AdjustContext body, boolean coasts, Vector3f scratch) {
        body.ballisticVelocity(scratch);
        fromFlight = (fromFlight || !body.inContact()) && Math.abs(scratch.x) + Math.abs(scratch.y) >= Frame.EPSILON;
        pinned &= !Pace.hasGait(body) && scratch.z < FASTEST_HOP;
        boolean onSteepSlope = body.inContact() && !body.onWalkable();
        if (fromFlight && pinned && !coasts && !onSteepSlope && body.has(Trait.CREATURE)) {
            body.stopSliding();
        }
    }

    boolean isPinned() {
        return pinned;
    }

    void set(Skid other) {
        fromFlight = other.fromFlight;
        pinned = other.pinned;
    }

    void hash(StateHash hash) {
        hash.add(fromFlight).add(pinned);
    }
}
