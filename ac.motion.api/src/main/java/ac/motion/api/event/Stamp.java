package ac.motion.api.event;

/** An entity's wrapping 16-bit counters, by which stale messages are told. They are declared in wire order. */
public enum Stamp {
    /** Guards positions, pick-ups and attachments. */
    POSITION,
    /** Guards movements. */
    MOVEMENT,
    /** Guards the physics state. */
    STATE,
    /** Guards velocity and omega. */
    VECTOR,
    /** Advances when a position is a teleport. */
    TELEPORT,
    /** Advances when the server, not a player, starts a movement. */
    SERVER_CONTROL,
    /** Advances when the server overrules the local player. */
    FORCE_POSITION,
    /** Guards looks; it has no effect on motion. */
    APPEARANCE,
    /** Tells the entity from earlier ones of the same id. */
    INSTANCE;

    /** Whether one stamp is later than another, allowing for the wrap. Equal stamps are not. */
    public static boolean isNewer(int stamp, int than) {
        return Math.abs(stamp - than) <= 0x7FFF ? stamp > than : stamp < than;
    }
}
