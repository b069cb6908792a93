package ac.motion.interp;

import ac.motion.api.space.PositionView;
import ac.motion.api.spi.AdjustContext;
import ac.motion.api.state.StateHash;
import org.joml.Vector3f;

/** Compares each step that a body meant to take with the one that it took, to see whether corrections get through. */
final class Headway {
    /** A correction is obstructed if less than this share of it gets through, as in retail. */
    private static final float LEAST_SHARE = 0.3f;

    /** About as long as retail takes to give up on a position, in seconds. */
    private static final float PATIENCE_SECONDS = 0.4f;

    private final Delta correction = new Delta();
    private final Delta intended = new Delta();
    private double startX;
    private double startY;
    private float obstructedSeconds;

    /** Notes the step that the body is about to try, in world axes, and the part of it that is a correction. */
    void expect(PositionView start, Delta step, Delta correction) {
        startX = start.worldX();
        startY = start.worldY();
        intended.set(step);
        this.correction.set(correction);
    }

    /**
     * Gives back to the gap whatever part of the correction did not happen. The loss is shared with the locomotion in
     * proportion, and that part is not given back: what stops the body is taken to stop its target too.
     */
    void settleUp(AdjustContext body, float dt, Delta gap, Vector3f scratch) {
        float wanted = correction.levelDot(correction);
        if (wanted == 0) {
            return;
        }
        body.ballisticVelocity(scratch);
        float east = intended.east + scratch.x * dt;
        float north = intended.north + scratch.y * dt;
        float lostEast = east - (float) (body.position().worldX() - startX);
        float lostNorth = north - (float) (body.position().worldY() - startY);
        float ofStep = east * lostEast + north * lostNorth;
        float ofCorrection = correction.east * lostEast + correction.north * lostNorth;
        float share = ofStep > 0 ? Math.max(0, Math.min(1, ofCorrection / ofStep)) : 0;
        gap.east += share * lostEast;
        gap.north += share * lostNorth;
        boolean obstructed = share * ofCorrection > (1 - LEAST_SHARE) * wanted;
        obstructedSeconds = obstructed ? obstructedSeconds + dt : Math.max(0, obstructedSeconds - dt);
        correction.clear();
    }

    /** Whether the body has been kept from its target for too long. */
    boolean isStalled() {
        return obstructedSeconds >= PATIENCE_SECONDS;
    }

    void restart() {
        obstructedSeconds = 0;
        correction.clear();
    }

    /** The rest lasts for one substep only. */
    void set(Headway other) {
        obstructedSeconds = other.obstructedSeconds;
    }

    void hash(StateHash hash) {
        hash.add(obstructedSeconds);
    }
}
