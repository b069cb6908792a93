package ac.motion.conformance.planted;

import ac.motion.api.body.BodyView;
import ac.motion.api.space.Frame;
import ac.motion.api.space.PositionView;
import ac.motion.api.spi.AdjustContext;
import ac.motion.api.spi.Leash;
import ac.motion.api.spi.OffsetAdjuster;
import ac.motion.api.state.StateHash;

/** A leash that lets everything through. */
public final class IdleLeash implements Leash {
    @Override
    public void adjust(AdjustContext body, Frame offset, float dt) {}

    @Override
    public void constrainTo(BodyView body, PositionView anchor, float start, float max) {}

    @Override
    public void unconstrain() {}

    @Override
    public float slack() {
        return 1;
    }

    @Override
    public boolean isFullyConstrained() {
        return false;
    }

    @Override
    public OffsetAdjuster copy() {
        return this;
    }

    @Override
    public void hash(StateHash hash) {}
}
