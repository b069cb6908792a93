package ac.motion.api.collision;

/** How a mover stands on the plane of its footing when a sweep starts. */
public enum Support {
    /** It is airborne or lifting off. A plane, if there is one, is only the last that it knew. */
    NONE,
    /** It is in contact, but not on walkable ground. */
    STEEP,
    /** It is in contact with walkable ground. */
    WALKABLE
}
