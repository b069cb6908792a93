package ac.motion.api.entity;

/** What a world counts, for a debug overlay. More counters may be added. */
public enum Counter {
    /** Events that came in. */
    EVENTS,
    /** Grounded positions that corrected a body near the viewer. */
    CORRECTIONS,
    /** Bodies put at their server position because they could not get there. */
    BLIPS,
    /** Teleports. */
    TELEPORTS,
    /** Events dropped because their stamps were old. */
    STALE,
    /** Events that did not apply, such as echoes of the local player's own moves. */
    IGNORED,
    /** Events that could not be carried out, or were past a limit. */
    REFUSED,
    /** Events that had to wait for their entity. */
    PARKED,
    /** Parked events whose entity then came. */
    RELEASED,
    /** Parked events whose entity never came. */
    EXPIRED,
    /** Pieces of input that a transport could not use. */
    MALFORMED,
    /** Contributions dropped because a plugin threw or wrote a number that is not finite. */
    PLUGIN_FAULTS,
    /**
     * Frames that were too long to be played, so that no entity moved in them.
     *
     * @since 0.2.0
     */
    LOST_FRAMES
}
