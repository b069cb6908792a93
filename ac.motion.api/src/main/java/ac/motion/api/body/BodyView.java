package ac.motion.api.body;

import ac.motion.api.command.MotionCommand;
import ac.motion.api.space.PositionView;
import org.joml.Vector3f;

/**
 * A body and its motion state, read-only. Vectors are in world axes unless stated, in metres or radians a second. Only
 * the world implements this, and methods may be added.
 */
public interface BodyView {
    /** The entity's id. */
    int id();

    /** Where the simulation has it. The view is live. */
    PositionView position();

    /** Who moves it. */
    Controller controller();

    /** Whether its game object has a trait. */
    boolean has(Trait trait);

    /** Its {@link PhysicsState} bits. */
    int physicsState();

    /** Its size; 1 is as modelled. */
    float scale();

    /** Its radius in metres, scale included. */
    float radius();

    /** Its height in metres, scale included. */
    float height();

    /** Whether it rests on something, however steep. A body that does not is airborne. */
    boolean inContact();

    /** Whether it stands on ground that it can walk on. */
    boolean onWalkable();

    /** Its own velocity, which is zero while only an animation moves it. */
    Vector3f velocity(Vector3f dest);

    /** How fast it really moved in its last substep, whatever moved it. */
    Vector3f measuredVelocity(Vector3f dest);

    /** Its own spin, which is zero while only an animation turns it. */
    Vector3f omega(Vector3f dest);

    /** The stance that it has been told to take. */
    MotionCommand style();

    /** The looping motion that it has been told to play. */
    MotionCommand forward();

    /** That motion's speed; negative plays it backward. */
    float forwardSpeed();

    /** Its sidestep speed: negative to the left, 0 for none. */
    float sidestepSpeed();

    /** Its turn speed: negative to the left, 0 for none. */
    float turnSpeed();

    /** Its run rate; 1 runs at 4 m/s. */
    float runRate();

    /** The nominal velocity of its motion state, in its own axes. */
    Vector3f stateVelocity(Vector3f dest);

    /** Whether it is carrying out an order to move or turn. */
    boolean hasOrder();
}
