package ac.motion.api.body;

/** A fact about the game object behind a body. More traits may be added. */
public enum Trait {
    /** A monster, a townsperson or a player. */
    CREATURE,
    /** A player character. Players pass through each other. */
    PLAYER,
    /** Collides with other player killers. */
    PLAYER_KILLER,
    /** Collides with others of its kind. */
    PLAYER_KILLER_LITE,
    /** Collides with every player. */
    IMPENETRABLE,
    /** Enters restricted cells without asking. */
    IGNORES_BARRIERS,
    /** Is put in its cell with no test for room, as corpses and storage chests are. */
    PLACED_AS_IS
}
