package ac.motion.api.spi;

/** An adjuster that holds a body against a target. Without one, a request to stick does nothing. */
public interface Sticker extends OffsetAdjuster {
    /** Sticks to an entity whose radius is given in metres. */
    void stickTo(AdjustContext body, int target, float targetRadius);

    /** Lets go, if it is stuck. */
    void unstick(AdjustContext body);

    /** Hears from the entity that the body watches. */
    void targetReported(AdjustContext body, TargetReport report);

    /** Whether it is stuck to something. */
    boolean isStuck();
}
