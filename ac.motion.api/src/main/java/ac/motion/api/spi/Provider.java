package ac.motion.api.spi;

/** What every provider has. */
public interface Provider {
    /** A short name that never changes, such as {@code interp}. */
    String id();

    /** Its rank where only one provider can serve, or where several are asked in turn: the higher goes first. */
    default int priority() {
        return 0;
    }
}
