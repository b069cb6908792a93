package ac.motion.api.spi;

/** The stages that a substep's offset passes through, in this order. */
public enum Stage {
    /** Pulls the body to where the server says it is. */
    INTERP,
    /** Holds the body against a target. */
    STICKY,
    /** Limits how far the body goes. */
    CONSTRAINT
}
