package ac.motion.api.profile;

/** What a grounded position update does to an entity near the viewer. */
public enum Correction {
    /** It becomes a target that moves as the body would, and the gap to it is eased away. */
    CARRIED_TARGET,
    /** It joins retail's queue of points, which the body runs down in a straight line. */
    QUEUE,
    /** The body is put there at once. */
    SNAP
}
