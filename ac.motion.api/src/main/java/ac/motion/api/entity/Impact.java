package ac.motion.api.entity;

import org.joml.Vector3fc;

/**
 * How a collision between two entities began, as one of them is told. It is valid only during the listener's call.
 * Retail: {@code ObjCollisionProfile}.
 */
public interface Impact {
    /** Whether the entity that is told ran into the other. If not, the other ran into it. */
    boolean isMover();

    /** The mover's velocity less the obstacle's, in m/s and world axes. It leaves out the speed of a gait. */
    Vector3fc relativeVelocity();

    /** Whether the entity that is told was on a surface. For the mover, that is before the step that hit. */
    boolean wasInContact();

    /** The same for the other entity. */
    boolean otherWasInContact();
}
