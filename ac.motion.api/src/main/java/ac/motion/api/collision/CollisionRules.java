package ac.motion.api.collision;

import ac.motion.api.body.Trait;

/**
 * The game's own say in what collides. Each answer must depend on nothing but game state, or the world stops being
 * repeatable.
 */
public interface CollisionRules {
    /** Whether a player may enter a cell that an object, such as a house, restricts. By default everybody may. */
    default boolean admits(Mover player, int cell, int restriction) {
        return true;
    }

    /**
     * Whether two players collide. By default they do if either is impenetrable or both are the same sort of killer.
     */
    default boolean playersCollide(Mover player, Obstacle other) {
        return player.has(Trait.IMPENETRABLE)
                || other.has(Trait.IMPENETRABLE)
                || (player.has(Trait.PLAYER_KILLER) && other.has(Trait.PLAYER_KILLER))
                || (player.has(Trait.PLAYER_KILLER_LITE) && other.has(Trait.PLAYER_KILLER_LITE));
    }
}
