package ac.motion.api.profile;

/** What becomes of a body at a place that the game files do not have. */
public enum MissingGeometry {
    /** It goes on over level ground, at the height of its latest grounded position. */
    FALLBACK_GROUND,
    /** It is lost, as in retail, until a position puts it back. */
    LOSE,
    /** The move or placement fails, and it stays where it was. */
    REFUSE
}
