package ac.motion.sticky;

import ac.motion.api.profile.Correction;
import ac.motion.api.spi.AdjustOffsetContributor;
import ac.motion.api.spi.Contributes;
import ac.motion.api.spi.OffsetAdjuster;
import ac.motion.api.spi.PerEntity;
import ac.motion.api.spi.Stage;
import ac.motion.api.spi.WorldContext;
import com.google.auto.service.AutoService;

/** Provides the adjuster that holds a body against a target. */
@AutoService(AdjustOffsetContributor.class)
@Contributes(stage = Stage.STICKY)
public final class StickyContributor implements AdjustOffsetContributor {
    /** Is called by the service loader. */
    public StickyContributor() {}

    @Override
    public String id() {
        return "sticky";
    }

    @Override
    public PerEntity<OffsetAdjuster> open(WorldContext world) {
        boolean easesArrivals = world.profile().correction() == Correction.CARRIED_TARGET;
        return PerEntity.onDemand(() -> new TargetHold(easesArrivals));
    }
}
