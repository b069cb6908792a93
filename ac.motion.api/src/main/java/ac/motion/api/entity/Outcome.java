package ac.motion.api.entity;

/** What became of an event. More outcomes may be added. */
public enum Outcome {
    /** It took effect. */
    APPLIED,
    /** It waits for its entity to be created. */
    PARKED,
    /** A listener asked for it, so it takes effect after this round of listeners. */
    DEFERRED,
    /** Its stamps are older than those of its entity. */
    STALE,
    /**
     * It does not apply, as with the echo of the local player's own move, or an order with no module to carry it out.
     */
    IGNORED,
    /** A reported position was swept to, but something was in the way. */
    BLOCKED,
    /** The entity could not be placed there. */
    NO_ROOM,
    /** It is not possible now, as with a jump in mid-air, or a limit has been reached. */
    REFUSED
}
