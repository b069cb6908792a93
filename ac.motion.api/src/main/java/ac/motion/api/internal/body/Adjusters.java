package ac.motion.api.internal.body;

import ac.motion.api.spi.Leash;
import ac.motion.api.spi.OffsetAdjuster;
import ac.motion.api.state.StateHash;
import java.util.Arrays;

/** Each contributor's state for one body, in the order in which they run. */
public final class Adjusters {
    private static final OffsetAdjuster[] NONE = {};

    private OffsetAdjuster[] all = NONE;

    /** One bit for each that has said that it has nothing to do. It only saves calls, so it is not hashed. */
    private int idle;

    public int count() {
        return all.length;
    }

    public OffsetAdjuster get(int index) {
        return all[index];
    }

    /** The index of the first that has a role, such as {@link Leash}, or -1. */
    public int indexOf(Class<? extends OffsetAdjuster> role) {
        for (int i = 0; i < all.length; i++) {
            if (role.isInstance(all[i])) {
                return i;
            }
        }
        return -1;
    }

    public boolean isIdle(int index) {
        return index < Integer.SIZE && (idle & (1 << index)) != 0;
    }

    public boolean areAllIdle() {
        return Integer.bitCount(idle) == all.length;
    }

    public void setIdle(int index, boolean isIdle) {
        int bit = index < Integer.SIZE ? 1 << index : 0;
        idle = isIdle ? idle | bit : idle & ~bit;
    }

    /** Gives a new body its adjusters. The array is kept. */
    public void install(OffsetAdjuster[] adjusters) {
        all = adjusters;
    }

    void set(Adjusters other) {
        all = Arrays.stream(other.all).map(OffsetAdjuster::copy).toArray(OffsetAdjuster[]::new);
        idle = other.idle;
    }

    void hash(StateHash hash) {
        for (OffsetAdjuster adjuster : all) {
            adjuster.hash(hash);
        }
    }
}
