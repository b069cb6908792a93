package ac.motion.api.spi;

/** Carries out orders to move or turn. Only one serves. */
public interface MoveToDriver extends Provider {
    /** The maker of an entity's steering, which is asked at its first order. */
    PerEntity<Steering> open(WorldContext world);
}
