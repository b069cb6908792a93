package ac.motion.net.internal.packet;

/** The end of a connection that sent something. */
public enum Origin {
    SERVER,
    CLIENT,
    UNKNOWN
}
