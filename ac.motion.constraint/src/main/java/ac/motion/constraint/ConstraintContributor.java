package ac.motion.constraint;

import ac.motion.api.spi.AdjustOffsetContributor;
import ac.motion.api.spi.Contributes;
import ac.motion.api.spi.OffsetAdjuster;
import ac.motion.api.spi.PerEntity;
import ac.motion.api.spi.Stage;
import ac.motion.api.spi.WorldContext;
import com.google.auto.service.AutoService;

/** Provides the leash. */
@AutoService(AdjustOffsetContributor.class)
@Contributes(stage = Stage.CONSTRAINT)
public final class ConstraintContributor implements AdjustOffsetContributor {
    /** Is called by the service loader. */
    public ConstraintContributor() {}

    @Override
    public String id() {
        return "constraint";
    }

    @Override
    public PerEntity<OffsetAdjuster> open(WorldContext world) {
        return PerEntity.onDemand(TravelBudget::new);
    }
}
