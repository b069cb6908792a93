package ac.motion.moveto;

import ac.motion.api.spi.MoveToDriver;
import ac.motion.api.spi.PerEntity;
import ac.motion.api.spi.Steering;
import ac.motion.api.spi.WorldContext;
import com.google.auto.service.AutoService;

/** Provides steering that carries out orders with ordinary walks and turns, as the retail client does. */
@AutoService(MoveToDriver.class)
public final class SteeringDriver implements MoveToDriver {
    /** Is called by the service loader. */
    public SteeringDriver() {}

    @Override
    public String id() {
        return "moveto";
    }

    @Override
    public PerEntity<Steering> open(WorldContext world) {
        float longestSubstep = world.profile().maxQuantum();
        return () -> new Order(longestSubstep);
    }
}
