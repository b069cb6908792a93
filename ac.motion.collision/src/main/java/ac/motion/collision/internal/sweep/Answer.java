package ac.motion.collision.internal.sweep;

/** What a test makes of the trial position. Retail: OK, Collided, Adjusted and Slid. */
enum Answer {
    CLEAR,
    BLOCKED,
    /** It shifted the trial, which has to be tested again. */
    MOVED,
    /** The same, sideways. */
    SLID
}
