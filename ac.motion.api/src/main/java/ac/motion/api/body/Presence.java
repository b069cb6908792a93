package ac.motion.api.body;

/** Where an entity is in its life. */
public enum Presence {
    /** In a cell, and simulated. */
    PLACED,
    /** Carried by another entity, whose moves it follows. */
    HELD,
    /** In a pack, or never placed. */
    OUT_OF_WORLD,
    /** At a position for which there is no geometry. It is not simulated until it is given another. */
    LOST,
    /** Gone from the world. Only the restoring of an earlier snapshot brings it back. */
    REMOVED
}
