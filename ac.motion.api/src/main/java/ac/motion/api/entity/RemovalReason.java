package ac.motion.api.entity;

/** Why an entity was removed. More reasons may be added. */
public enum RemovalReason {
    /** The server or the host deleted it. */
    DELETED,
    /** Another of the same id took its place. */
    REPLACED,
    /** It was out of view for 25 seconds. */
    OUT_OF_VIEW,
    /** The world was cleared, or restored to a time before it. */
    CLEARED
}
