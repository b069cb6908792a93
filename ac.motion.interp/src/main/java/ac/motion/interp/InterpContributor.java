package ac.motion.interp;

import ac.motion.api.profile.Correction;
import ac.motion.api.profile.Profile;
import ac.motion.api.spi.AdjustOffsetContributor;
import ac.motion.api.spi.Contributes;
import ac.motion.api.spi.OffsetAdjuster;
import ac.motion.api.spi.PerEntity;
import ac.motion.api.spi.Stage;
import ac.motion.api.spi.WorldContext;
import com.google.auto.service.AutoService;

/** Provides the follower of server positions that the world's profile asks for. */
@AutoService(AdjustOffsetContributor.class)
@Contributes(stage = Stage.INTERP)
public final class InterpContributor implements AdjustOffsetContributor {
    /** Is called by the service loader. */
    public InterpContributor() {}

    @Override
    public String id() {
        return "interp";
    }

    @Override
    public PerEntity<OffsetAdjuster> open(WorldContext world) {
        Profile profile = world.profile();
        if (profile.correction() == Correction.CARRIED_TARGET) {
            return new SmoothFollowers(profile);
        }
        return PerEntity.onDemand(PositionQueue::new);
    }
}
