package ac.motion.api.query;

/**
 * What kind of thing stopped a trial walk or flight, or turned it aside. More kinds may be added.
 *
 * @since 0.2.0
 */
public enum Obstruction {
    /** Nothing did. Slopes and steps that the body can take are no obstruction. */
    NONE,
    /** A wall, a static object, a steep slope, an edge that the body keeps off, or a cell that it may not enter. */
    GEOMETRY,
    /** A solid entity that is no creature: a closed door, or the like of a chest. */
    DOOR,
    /** A creature. */
    CREATURE
}
