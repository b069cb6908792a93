package ac.motion.api;

import ac.motion.api.space.Frame;
import ac.motion.api.spi.AdjustContext;
import ac.motion.api.spi.AdjustOffsetContributor;
import ac.motion.api.spi.Contributes;
import ac.motion.api.spi.OffsetAdjuster;
import ac.motion.api.spi.PerEntity;
import ac.motion.api.spi.Stage;
import ac.motion.api.spi.WorldContext;
import ac.motion.api.state.StateHash;
import java.util.function.BiConsumer;

/** A contributor that hands each substep to the test. */
@Contributes(stage = Stage.INTERP)
final class Probe implements AdjustOffsetContributor, OffsetAdjuster {
    private final BiConsumer<Frame, Float> action;

    Probe(BiConsumer<Frame, Float> action) {
        this.action = action;
    }

    @Override
    public String id() {
        return "probe";
    }

    @Override
    public PerEntity<OffsetAdjuster> open(WorldContext world) {
        return () -> this;
    }

    @Override
    public void adjust(AdjustContext body, Frame offset, float dt) {
        action.accept(offset, dt);
    }

    @Override
    public OffsetAdjuster copy() {
        return this;
    }

    @Override
    public void hash(StateHash hash) {}
}
