package ac.motion.api.body;

/** Who moves an entity. */
public enum Controller {
    /** Server messages, as for everybody else on a client. The profile says how they are followed. */
    SERVER,
    /** This host's keys: the local player. The server only corrects it by force or teleport. */
    KEYS,
    /** Its own client's reports, as for a player on an emulator. */
    REPORTS,
    /** The host's orders, as for a monster on an emulator. */
    HOST
}
