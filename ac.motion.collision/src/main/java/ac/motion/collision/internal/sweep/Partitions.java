package ac.motion.collision.internal.sweep;

import ac.motion.api.collision.Mover;
import ac.motion.api.query.QueryFilter;
import ac.motion.collision.internal.geometry.Vec;

/** Knows the walls, closed doors and other objects that a placement must not slide a body through. */
public interface Partitions {
    /** Whether one lies on a straight path from a point of the cell that holds it. Only bodies in the filter count. */
    boolean lieOn(int cell, Vec start, Vec path, Mover mover, QueryFilter filter);
}
