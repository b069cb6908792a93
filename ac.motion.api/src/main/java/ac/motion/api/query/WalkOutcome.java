package ac.motion.api.query;

/**
 * How a trial walk or flight ended. More outcomes may be added.
 *
 * @since 0.2.0
 */
public enum WalkOutcome {
    /** The body stands at its goal, or has landed. */
    ARRIVED,
    /** It stands straight over or under its goal, by more than it can step up: on another storey, say. */
    OTHER_LEVEL,
    /** It stands where it could get no nearer. */
    BLOCKED,
    /** It has no walkable ground under it: it went over an edge, began in the air, or is still in flight. */
    FELL,
    /** It does not fit where it was to begin. */
    NO_ROOM,
    /** It began at, or came to, a place that has no geometry. */
    NO_GEOMETRY
}
