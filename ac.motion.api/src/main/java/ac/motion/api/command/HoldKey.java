package ac.motion.api.command;

/** The pace that a raw command asks for. */
public enum HoldKey {
    /** Whichever pace the entity now holds. Retail: Invalid, 0 on the wire. */
    CURRENT,
    /** Walking pace. Retail: None, 1 on the wire. */
    WALK,
    /** Running pace, 2 on the wire. */
    RUN
}
