package ac.motion.collision.internal.sweep;

import ac.motion.api.collision.CollisionRules;

/**
 * How a scene sweeps.
 *
 * @param rules the host's say in what collides
 * @param keepsRetailFaults whether bodies may hang, trip, sink and be placed beyond walls where retail's do
 * @param shortCuts whether to skip work that cannot change a result. Only tests turn this off.
 */
public record SweepSettings(CollisionRules rules, boolean keepsRetailFaults, boolean shortCuts) {}
