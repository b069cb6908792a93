package ac.motion.api.spi;

/**
 * Changes the step that a body is about to take. Every one serves, and each must be annotated with {@link Contributes}.
 */
public interface AdjustOffsetContributor extends Provider {
    /** The maker of each entity's adjuster. */
    PerEntity<OffsetAdjuster> open(WorldContext world);
}
