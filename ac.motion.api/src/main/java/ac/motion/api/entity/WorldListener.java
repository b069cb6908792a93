package ac.motion.api.entity;

import ac.motion.api.asset.AnimationHook;
import ac.motion.api.body.Presence;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.MotionResult;
import org.joml.Vector3fc;

/**
 * Hears what has happened in a world. Calls come on the owner thread, in order, after the tick or the call that caused
 * them, and never against a half-updated world. What a listener asks of the world takes effect after that round of
 * listeners. Vectors are in world axes, leave out the speed of a gait, and are valid only during the call.
 */
public interface WorldListener {
    /** An entity has been created. */
    default void created(Entity entity) {}

    /** An entity has been placed, taken up, put away or lost. */
    default void presenceChanged(Entity entity, Presence presence) {}

    /** An entity has been removed. */
    default void removed(Entity entity, RemovalReason reason) {}

    /** An entity is no longer on walkable ground. */
    default void leftGround(Entity entity) {}

    /**
     * An entity has come onto walkable ground, at this velocity in m/s. Entering the world on the ground does not
     * count.
     */
    default void hitGround(Entity entity, Vector3fc velocity) {}

    /** An entity has been teleported. */
    default void teleported(Entity entity) {}

    /** A grounded server position has found an entity so many metres away. */
    default void corrected(Entity entity, float distance) {}

    /** An entity could not reach its server position, and has been put there. */
    default void blipped(Entity entity) {}

    /** A client's report has been swept to, and its entity has ended so many metres from the reported position. */
    default void reportFollowed(Entity entity, float shortfall) {}

    /**
     * The referee has found fault with a report of a player's client. A cheat that goes on is found again and again.
     *
     * @since 0.2.0
     */
    default void found(Entity player, Finding finding) {}

    /** The local player is about to be teleported. */
    default void enteredPortalSpace(Entity player) {}

    /** The local player has arrived. */
    default void leftPortalSpace(Entity player) {}

    /** An entity has begun to touch another. Each of the two is told, if it reports collisions. */
    default void collisionBegan(Entity entity, Entity other, Impact impact) {}

    /** An entity no longer touches another. */
    default void collisionEnded(Entity entity, Entity other) {}

    /** An entity has hit the ground, a wall or scenery, at this velocity in m/s. */
    default void hitEnvironment(Entity entity, Vector3fc velocity) {}

    /** An animation has played a frame with a hook, such as a sound or an attack. */
    default void hookFired(Entity entity, AnimationHook hook) {}

    /** A motion's transition or an action has played to its end, or has been cut short. */
    default void motionFinished(Entity entity, MotionCommand command, boolean played) {}

    /** An order to move or turn has ended. */
    default void orderFinished(Entity entity, MotionResult result) {}

    /** A jump, or the charging of one, was not possible. */
    default void jumpRefused(Entity entity, MotionResult reason) {}

    /** Something is missing or was dropped. Each text comes once, and is logged too. */
    default void warning(String message) {}

    /** A plugin threw, or wrote a number that is not finite. It is told once for each provider. */
    default void pluginFailed(String provider, RuntimeException cause) {}
}
