package ac.motion.api.query;

import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Trait;
import ac.motion.api.collision.Obstacle;

/**
 * Chooses the entities that a query meets. Terrain, walls and static objects always count. A filter may read the world,
 * but not query or change it.
 */
@FunctionalInterface
public interface QueryFilter {
    /** No entity at all. */
    QueryFilter NO_BODIES = body -> false;

    /** Every entity, ethereal ones too, as for picking with the cursor. */
    QueryFilter ALL_BODIES = body -> true;

    /** The entities that stop a walker: all that are neither ethereal nor missiles. */
    QueryFilter SOLID_BODIES = body -> (body.physicsState() & (PhysicsState.ETHEREAL | PhysicsState.MISSILE)) == 0;

    /** The solid entities that are not creatures, such as closed doors, as for a camera or a line of sight. */
    QueryFilter SOLID_OBJECTS = body -> !body.has(Trait.CREATURE) && QueryFilter.SOLID_BODIES.includes(body);

    /** Whether a query meets an entity. It may be asked more than once, and about entities that are only near. */
    boolean includes(Obstacle body);

    /** A new filter that also leaves out the entity with an id. Keep it, if queries are to allocate nothing. */
    default QueryFilter except(int id) {
        return body -> body.id() != id && includes(body);
    }
}
