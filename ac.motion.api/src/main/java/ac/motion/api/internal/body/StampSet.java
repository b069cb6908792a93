package ac.motion.api.internal.body;

import ac.motion.api.event.Stamp;
import ac.motion.api.event.Stamps;
import ac.motion.api.state.StateHash;

/** An entity's nine stamps. One that is not known yet is taken from the first message that carries it. */
@SuppressWarnings("EnumOrdinal") // The ordinals only place the stamps in private fields.
public final class StampSet {
    private static final int UNKNOWN = -1;

    /** A stamp has 16 bits, and is stored plus one, so that 0 is left for one that is unknown. */
    private static final int BITS = 17;

    private static final int PER_WORD = 3;
    private static final long MASK = (1L << BITS) - 1;
    private static final long ALL_ZERO = 1 | (1L << BITS) | (1L << (2 * BITS));

    // Every entity has a set, and three words take less than half the memory of an array.
    private long first = ALL_ZERO;
    private long second = ALL_ZERO;
    private long third = ALL_ZERO;
    private int reportedTeleport;

    public int get(Stamp stamp) {
        return Math.max(0, read(stamp));
    }

    public void setAll(Stamps stamps) {
        for (Stamp stamp : Stamp.values()) {
            write(stamp, stamps.get(stamp));
        }
        reportedTeleport = get(Stamp.TELEPORT);
    }

    public void forgetAll() {
        first = 0;
        second = 0;
        third = 0;
    }

    /** Whether a message's stamp is behind the stored one. */
    public boolean isOlder(Stamps message, Stamp stamp) {
        return isComparable(message, stamp) && Stamp.isNewer(get(stamp), message.get(stamp));
    }

    /** Whether a message's stamp is ahead of the stored one. */
    public boolean isNewer(Stamps message, Stamp stamp) {
        return isComparable(message, stamp) && Stamp.isNewer(message.get(stamp), get(stamp));
    }

    /** Stores a message's stamp, if it has one. */
    public void store(Stamps message, Stamp stamp) {
        if (message.has(stamp)) {
            write(stamp, message.get(stamp));
        }
    }

    /** Lets a message through if it is newer, or has no stamp and so is the next. Retail: {@code newer_event}. */
    public boolean advance(Stamps message, Stamp stamp) {
        if (!message.has(stamp)) {
            increment(stamp);
        } else if (isComparable(message, stamp) && !isNewer(message, stamp)) {
            return false;
        }
        store(message, stamp);
        return true;
    }

    /**
     * Whether a client sent a report before it heard of the latest forced position. A teleport overrules the client just
     * as well, so its first report after one is never taken for that.
     */
    public boolean wasOverruled(Stamps report) {
        boolean firstSinceTeleport = reportedTeleport != get(Stamp.TELEPORT);
        reportedTeleport = get(Stamp.TELEPORT);
        return !firstSinceTeleport && isOlder(report, Stamp.FORCE_POSITION);
    }

    public void increment(Stamp stamp) {
        write(stamp, (get(stamp) + 1) & 0xFFFF);
    }

    /** The stored values of some stamps, for an outgoing message. */
    public Stamps select(Stamp... stamps) {
        Stamps selected = Stamps.NONE;
        for (Stamp stamp : stamps) {
            selected = selected.with(stamp, get(stamp));
        }
        return selected;
    }

    void set(StampSet other) {
        first = other.first;
        second = other.second;
        third = other.third;
        reportedTeleport = other.reportedTeleport;
    }

    void hash(StateHash hash) {
        hash.add(first).add(second).add(third);
        hash.add(reportedTeleport);
    }

    private int read(Stamp stamp) {
        int word = stamp.ordinal() / PER_WORD;
        long bits = word == 0 ? first : word == 1 ? second : third;
        return (int) ((bits >>> shiftOf(stamp)) & MASK) - 1;
    }

    private void write(Stamp stamp, int value) {
        long change = (long) ((read(stamp) + 1) ^ (value + 1)) << shiftOf(stamp);
        switch (stamp.ordinal() / PER_WORD) {
            case 0 -> first ^= change;
            case 1 -> second ^= change;
            default -> third ^= change;
        }
    }

    private static int shiftOf(Stamp stamp) {
        return stamp.ordinal() % PER_WORD * BITS;
    }

    private boolean isComparable(Stamps message, Stamp stamp) {
        return message.has(stamp) && read(stamp) != UNKNOWN;
    }
}
