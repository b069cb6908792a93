package ac.motion.api.query;

/** What a query found. */
public enum QueryAnswer {
    /** Nothing is in the way. */
    CLEAR,
    /** Something is in the way. */
    HIT,
    /** It cannot be told: the query began at, or came to, a place that has no geometry. */
    NO_GEOMETRY
}
