package ac.motion.api.collision;

import ac.motion.api.asset.Setup;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Trait;

/** What is swept: a shape, and the facts that decide what it meets. It need not be an entity. */
public interface Mover {
    /** The id of the obstacle that is the mover itself, which it does not meet; 0 if there is none. */
    int id();

    /** Its first two spheres and its step heights are used. One without spheres is placed as a small ball. */
    Setup shape();

    /** What the shape's sizes are multiplied by. */
    float scale();

    /** Its {@link PhysicsState} bits. */
    int physicsState();

    /** Whether its game object has a trait. */
    boolean has(Trait trait);

    /** The entity that a missile is aimed at, or 0. */
    default int target() {
        return 0;
    }

    /** Whether it passes through creatures, and only notes that it touched them. */
    default boolean ignoresCreatures() {
        return false;
    }
}
