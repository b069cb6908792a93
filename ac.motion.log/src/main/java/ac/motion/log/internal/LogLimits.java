package ac.motion.log.internal;

/** The format's version, and the most that one line may hold. */
public final class LogLimits {
    /** The newest version of the format that this release reads, and the one that it writes. */
    public static final int VERSION = 1;

    public static final int LINE_LENGTH = 1 << 20;
    public static final int NESTING = 16;
    public static final int NUMBER_LENGTH = 100;

    private LogLimits() {}
}
