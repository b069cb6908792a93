package ac.motion.constraint;

import ac.motion.api.body.BodyView;
import ac.motion.api.space.Frame;
import ac.motion.api.space.PositionView;
import ac.motion.api.spi.AdjustContext;
import ac.motion.api.spi.Leash;
import ac.motion.api.state.StateHash;

/**
 * A leash that is a budget of path length, not a circle round a point: every step spends it, whichever way it goes and
 * even if a wall stops it. Retail: {@code ConstraintManager}.
 */
final class TravelBudget implements Leash {
    /** The share of the maximum past which a body may not jump. */
    private static final float FULLY_CONSTRAINED = 0.9f;

    private boolean on;
    private float start;
    private float max;
    private float travelled;
    private float graceSeconds;

    @Override
    public void constrainTo(BodyView body, PositionView anchor, float start, float max) {
        on = true;
        this.start = start;
        this.max = max;
        travelled = anchor.distanceTo(body.position());
        graceSeconds = 0;
    }

    @Override
    public void grantGrace(float seconds) {
        graceSeconds = seconds;
    }

    @Override
    public void unconstrain() {
        on = false;
    }

    @Override
    public float slack() {
        if (!on) {
            return 1;
        }
        if (travelled >= max) {
            return 0;
        }
        return travelled > start ? (max - travelled) / (max - start) : 1;
    }

    @Override
    public boolean isFullyConstrained() {
        return travelled > FULLY_CONSTRAINED * max;
    }

    @Override
    public void adjust(AdjustContext body, Frame offset, float dt) {
        if (!on) {
            return;
        }
        float slack = slack();
        if (slack < 1 && body.inContact()) {
            offset.scaleOrigin(slack);
        }
        float step = offset.originLength();
        travelled += step;
        if (graceSeconds > 0 && step > 0 && body.inContact()) {
            // The band in which the body slows moves out ahead of it, but leaves it room to stop.
            graceSeconds -= dt;
            start = Math.max(start, Math.min(travelled, FULLY_CONSTRAINED * max));
        }
    }

    @Override
    public boolean isIdle() {
        return !on;
    }

    @Override
    public TravelBudget copy() {
        TravelBudget copy = new TravelBudget();
        copy.on = on;
        copy.start = start;
        copy.max = max;
        copy.travelled = travelled;
        copy.graceSeconds = graceSeconds;
        return copy;
    }

    @Override
    public void hash(StateHash hash) {
        hash.add(on).add(start).add(max).add(travelled).add(graceSeconds);
    }
}
