package ac.motion.net.internal.wire;

/** The bounds on what input can make this module hold or do. Each is well above real use. */
public final class WireLimits {
    /** The largest datagram that UDP can carry. */
    public static final int DATAGRAM_BYTES = 65_527;

    public static final int MESSAGE_BYTES = 1 << 20;
    public static final int UNFINISHED_MESSAGES = 1024;
    public static final int UNFINISHED_BYTES = 8 << 20;
    public static final int CONNECTIONS = 8192;
    public static final int ENCHANTMENTS = 2048;
    public static final int RECORD_BYTES = 262_144;
    public static final int LOOKAHEAD_BYTES = 8 << 20;
    public static final int INTERFACES = 1024;
    public static final int NESTING = 4;
    public static final int ZIP_DIRECTORY_BYTES = 4 << 20;
    public static final int EMPTY_GZIP_MEMBERS = 100;

    /** A file may unpack to this much, and {@link #UNPACK_RATIO} times what has been read of it. */
    public static final long UNPACK_ALLOWANCE = 64L << 20;

    public static final int UNPACK_RATIO = 200;
    public static final int GAP_SECONDS = 3600;
    public static final int WARNINGS = 100;

    private WireLimits() {}
}
