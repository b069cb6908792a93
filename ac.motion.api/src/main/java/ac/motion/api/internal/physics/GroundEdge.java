package ac.motion.api.internal.physics;

/** A change in whether a body stands on walkable ground. */
public enum GroundEdge {
    NONE,
    LANDED,
    LEFT
}
