package ac.motion.api.body;

/** Where an entity is in its life. */
public enum Presence {
    /** In a cell, and simulated. */
    PLACED,
    /** Carried by another entity, whose moves it follows. */
    HELD,
    /** In a pack, or never placed. */
    OUT_OF_WORLD,
    /** At a position for which there is no geometry. */
    LOST,
    /** Gone from the world for good. */
    REMOVED
}
