package ac.motion.api.internal.body;

import ac.motion.api.event.Stamp;
import ac.motion.api.event.Stamps;
import ac.motion.api.state.StateHash;
import java.util.Arrays;

/** An entity's nine stamps. One that is not known yet is taken from the first message that carries it. */
@SuppressWarnings("EnumOrdinal") // The ordinals only index a private array.
public final class StampSet {
    private static final int UNKNOWN = -1;

    private final int[] values = new int[Stamp.values().length];
    private int reportedTeleport;

    public int get(Stamp stamp) {
        return Math.max(0, values[stamp.ordinal()]);
    }

    public void setAll(Stamps stamps) {
        for (Stamp stamp : Stamp.values()) {
            values[stamp.ordinal()] = stamps.get(stamp);
        }
        reportedTeleport = get(Stamp.TELEPORT);
    }

    public void forgetAll() {
        Arrays.fill(values, UNKNOWN);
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
            values[stamp.ordinal()] = message.get(stamp);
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
        values[stamp.ordinal()] = (get(stamp) + 1) & 0xFFFF;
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
        System.arraycopy(other.values, 0, values, 0, values.length);
        reportedTeleport = other.reportedTeleport;
    }

    void hash(StateHash hash) {
        for (int value : values) {
            hash.add(value);
        }
        hash.add(reportedTeleport);
    }

    private boolean isComparable(Stamps message, Stamp stamp) {
        return message.has(stamp) && values[stamp.ordinal()] != UNKNOWN;
    }
}
