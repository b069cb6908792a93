package ac.motion.api.spi;

import ac.motion.api.asset.GeometrySource;
import ac.motion.api.collision.CollisionRules;

/** Sweeps shapes through the world. Only one serves. */
public interface CollisionResolver extends Provider {
    /** An empty scene. The source never throws: the world reports a damaged record, and gives null for it. */
    CollisionScene open(WorldContext world, GeometrySource geometry, CollisionRules rules);
}
