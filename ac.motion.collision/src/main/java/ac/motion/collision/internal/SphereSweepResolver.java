package ac.motion.collision.internal;

import ac.motion.api.asset.GeometrySource;
import ac.motion.api.collision.CollisionRules;
import ac.motion.api.spi.CollisionResolver;
import ac.motion.api.spi.CollisionScene;
import ac.motion.api.spi.WorldContext;
import ac.motion.collision.internal.sweep.SweepSettings;
import com.google.auto.service.AutoService;

/** Provides the retail client's sphere sweep. */
@AutoService(CollisionResolver.class)
public final class SphereSweepResolver implements CollisionResolver {
    /** For the service loader. */
    public SphereSweepResolver() {}

    @Override
    public String id() {
        return "collision";
    }

    @Override
    public CollisionScene open(WorldContext world, GeometrySource geometry, CollisionRules rules) {
        return new GeometryScene(
                geometry, new SweepSettings(rules, world.profile().keepsRetailFaults(), true));
    }
}
