package ac.motion.api.profile;

/**
 * What moves a server-controlled entity between updates. Entities that this host moves itself always use their
 * animation.
 */
public enum Locomotion {
    /**
     * The animation's own displacement and nothing else, as in retail. With no motion table at all, the state velocity.
     */
    ANIMATION,
    /** The animation's displacement, and the state velocity on each axis that the playing cycle does not move. */
    ANIMATION_OR_STATE,
    /** The best known velocity, for a limited time: dead reckoning. */
    PREDICTED_VELOCITY,
    /** Nothing. */
    NONE
}
